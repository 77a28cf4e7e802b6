"""Times the forms that compete in a program, and prices them in a rule file."""

import dataclasses
import functools
import itertools
import math
import statistics
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import jax
import numpy as np
from tqdm.auto import tqdm

import satura
from satura import _errors, _native, _timing

# Alone, a form must take at most this share of the time to be tried in the whole program.
_WORTH_TRYING = 0.9

# How often the forms of one rule are split in two, to find a half that the whole program gains from.
_MAX_SPLITS = 2


@dataclasses.dataclass
class Offer:
    """A form, what it would replace, and what has been learnt of the two."""

    rule: str
    pattern: str
    programs: list[str]
    cost: int
    count: int
    seconds: Sequence[float] = (math.inf, math.inf)
    verdict: str = "it is not faster"

    @property
    def gain(self) -> float:
        return self.count * (self.seconds[0] - self.seconds[1])

    def arm(self, is_kept: bool) -> str:
        own, form = self.seconds
        times = f"{form * 1e6:.0f} us against {own * 1e6:.0f} us" if math.isfinite(form) else "not timed"
        remark = f"  // {self.rule}, {self.count} in the program: {times}"
        if not is_kept:
            return f"{remark}; {self.verdict}.\n  {self.pattern} => {2 * self.cost + 2},\n"
        return f"{remark}.\n  {self.pattern} => {int(self.cost * form / own)},\n"


@dataclasses.dataclass
class Tuner:
    """One program on one device. `request` holds the options that `satura.optimize` takes."""

    program: str
    arguments: Sequence[Any]
    sets: Sequence[str]
    request: Mapping[str, Any]
    device: jax.Device

    def run(self, shows_progress: bool) -> str:
        """The text of the rule file."""
        request = {"targets": [], "input_shapes": None, "entry": None, **self.request}
        with _errors.translated():
            found = _native.offers(("<program>", self.program.encode()), [*self.sets, "forms"], request)
        offers = [Offer(**offer) for offer in found]
        for offer in tqdm(offers, desc="timing forms", unit="form", disable=not shows_progress):
            self._time(offer)
        promising = sorted((it for it in offers if it.seconds[1] < _WORTH_TRYING * it.seconds[0]), key=_by_rule)
        groups = [sorted(own, key=lambda it: -it.gain) for _, own in itertools.groupby(promising, _by_rule)]
        groups.sort(key=lambda group: -sum(offer.gain for offer in group))
        with tqdm(total=len(groups), desc="timing the program", unit="choice", disable=not shows_progress) as bar:
            kept = self._choose(offers, groups, bar)
        return self._text(offers, kept)

    def _time(self, offer: Offer) -> None:
        try:
            programs = [self._alone(text) for text in offer.programs]
        except jax.errors.JaxRuntimeError:
            offer.verdict = "the device cannot compile it"
            return
        offer.seconds = _timing.race(programs, _timing.random_arguments(offer.programs[0]), budget=0.2)

    @functools.cached_property
    def _alone(self) -> Callable[[str], _timing.Compiled]:
        """Several forms may compete for one op, which is then compiled once."""
        return functools.lru_cache(16)(
            lambda text: _timing.Compiled(satura.optimize(text, rules=[*self.sets, "forms"]).text, self.device)
        )

    def _choose(self, offers: list[Offer], groups: list[list[Offer]], bar: "tqdm[Any]") -> list[Offer]:
        """Adds each group to the choices so far, and keeps it if the whole program agrees and is no slower."""
        kept: list[Offer] = []
        if not groups:
            return kept
        best = self._whole(offers, kept)
        expected = best.results(self.arguments)
        pending = [(group, 0) for group in reversed(groups)]
        while pending:
            group, splits = pending.pop()
            candidate = self._whole(offers, kept + group)
            if not _timing.agree(expected, candidate.results(self.arguments)):
                verdict = "the program's results change with it"
            elif statistics.median(_timing.ratios(best, candidate, self.arguments, budget=3.0)) > 1:
                verdict = "the whole program is slower with it"
            else:
                best, kept, verdict = candidate, kept + group, ""
            for offer in group:
                offer.verdict = verdict
            if verdict and len(group) > 1 and splits < _MAX_SPLITS:
                middle = len(group) // 2
                pending += [(group[middle:], splits + 1), (group[:middle], splits + 1)]
                bar.total = (bar.total or 0) + 2
            bar.update()
        return kept

    def _whole(self, offers: list[Offer], kept: list[Offer]) -> _timing.Compiled:
        with tempfile.TemporaryDirectory() as folder:
            costs = Path(folder, "costs.rules")
            costs.write_text(self._text(offers, kept), encoding="utf-8")
            optimized = satura.optimize(self.program, rules=[costs, *self.sets], **self.request)
        return _timing.Compiled(optimized.text, self.device)

    def _text(self, offers: list[Offer], kept: list[Offer]) -> str:
        device = " ".join(f"{self.device.device_kind} ({self.device.platform}, JAX {jax.__version__})".split())
        arms = [offer.arm(any(offer is own for own in kept)) for offer in sorted(offers, key=_by_rule)]
        return (
            f"// What forms cost on {device}, as `satura.jax.tune` measured it.\n"
            "//\n"
            "// A form that won costs what the ops that it replaces do, times its share of their time.\n"
            "// One that lost costs twice as much as they do.\n\n"
            "language 1;\n\n"
            "use stablehlo;\n"
            "include forms;\n" + ("\nfact cost {\n" + "\n".join(arms) + "}\n" if arms else "")
        )


def _by_rule(offer: Offer) -> str:
    return offer.rule


def tuned(
    subject: Any, arguments: Sequence[Any], sets: Sequence[str], request: Mapping[str, Any], shows_progress: bool
) -> str:
    """`subject` is a function or a program."""
    leaves = jax.tree.leaves(arguments)
    if callable(subject):
        subject = jax.jit(subject, keep_unused=True).lower(*arguments)
    program = satura.optimize(subject, rules="none").text
    devices = {device for leaf in leaves if isinstance(leaf, jax.Array) for device in leaf.devices()}
    if len(devices) > 1:
        raise ValueError(f"`tune` times a program on one device, but its arguments lie on {len(devices)}")
    device = devices.pop() if devices else jax.devices()[0]
    wanted = _timing.random_arguments(program)
    if leaves and len(leaves) != len(wanted):
        raise ValueError(f"the program takes {len(wanted)} arrays, but {len(leaves)} were given")
    given = [np.asarray(_data(leaf), like.dtype) for leaf, like in zip(leaves, wanted, strict=False)]
    return Tuner(program, given or wanted, sets, request, device).run(shows_progress)


def _data(leaf: Any) -> Any:
    is_key = isinstance(leaf, jax.Array) and jax.numpy.issubdtype(leaf.dtype, jax.dtypes.prng_key)
    return jax.random.key_data(leaf) if is_key else leaf
