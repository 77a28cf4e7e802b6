//! `satura lsp`, driven over its standard input and output, and the editors' grammar.

use std::io::BufReader;
use std::process::{Child, ChildStdout, Command, Stdio};

use lsp_server::{Message, Notification, Request, ResponseError};
use serde_json::{Value, json};

use crate::common::project_root;
use crate::{Project, RULES, assert_has};

const FILE: &str = "my rules.rules";

struct Editor {
    project: Project,
    server: Child,
    replies: BufReader<ChildStdout>,
}

impl Editor {
    fn start(files: &[(&str, &str)]) -> Self {
        Self::start_with(files, json!({}))
    }

    fn start_with(files: &[(&str, &str)], capabilities: Value) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_satura"));
        let mut server = command
            .arg("lsp")
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let replies = BufReader::new(server.stdout.take().unwrap());
        let project = Project::with(files);
        let mut editor = Editor {
            project,
            server,
            replies,
        };
        let answer = editor
            .request("initialize", json!({ "capabilities": capabilities }))
            .unwrap();
        assert_eq!(answer["capabilities"]["hoverProvider"], true);
        editor.notify("initialized", json!({}));
        assert_eq!(editor.open(FILE, ""), json!([]));
        editor
    }

    fn uri(&self, name: &str) -> String {
        let path = self.project.path().canonicalize().unwrap().join(name);
        format!("file://{}", path.display()).replace(' ', "%20")
    }

    fn send(&mut self, message: Message) {
        message.write(self.server.stdin.as_mut().unwrap()).unwrap();
    }

    fn receive(&mut self) -> Message {
        Message::read(&mut self.replies)
            .unwrap()
            .expect("the server is alive")
    }

    fn notify(&mut self, method: &str, parameters: Value) {
        self.send(Notification::new(method.into(), parameters).into());
    }

    fn request(&mut self, method: &str, parameters: Value) -> Result<Value, ResponseError> {
        self.send(Request::new(1.into(), method.into(), parameters).into());
        loop {
            if let Message::Response(response) = self.receive() {
                return response.response_result;
            }
        }
    }

    /// The next that are published for the main file.
    fn diagnostics(&mut self) -> Value {
        loop {
            if let Message::Notification(notice) = self.receive()
                && notice.params["uri"] == self.uri(FILE)
            {
                return notice.params["diagnostics"].clone();
            }
        }
    }

    fn open(&mut self, name: &str, text: &str) -> Value {
        let document =
            json!({ "uri": self.uri(name), "languageId": "satura", "version": 0, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
        self.diagnostics()
    }

    fn set(&mut self, text: &str) -> Value {
        let change = json!({ "textDocument": { "uri": self.uri(FILE) }, "contentChanges": [{ "text": text }] });
        self.notify("textDocument/didChange", change);
        self.diagnostics()
    }

    /// `‸` marks the cursor.
    fn ask(&mut self, method: &str, marked: &str) -> Value {
        self.set(&marked.replace('‸', ""));
        self.ask_after(method, marked.split('‸').next().unwrap())
    }

    fn ask_after(&mut self, method: &str, before: &str) -> Value {
        let character = before.rsplit('\n').next().unwrap().encode_utf16().count();
        let position = json!({ "line": before.matches('\n').count(), "character": character });
        let parameters = json!({ "textDocument": { "uri": self.uri(FILE) }, "position": position });
        self.request(&format!("textDocument/{method}"), parameters)
            .unwrap()
    }

    fn hover(&mut self, marked: &str) -> String {
        self.ask("hover", marked)["contents"]["value"]
            .as_str()
            .unwrap_or("")
            .into()
    }

    /// For the text after `use stablehlo;`.
    fn offers(&mut self, marked: &str) -> Vec<String> {
        let items = self.ask("completion", &format!("use stablehlo;\n{marked}"));
        let items = items.as_array().unwrap().iter();
        items
            .map(|item| item["label"].as_str().unwrap().into())
            .collect()
    }

    fn stop(mut self) {
        self.request("shutdown", Value::Null).unwrap();
        self.notify("exit", Value::Null);
        assert!(self.server.wait().unwrap().success());
    }
}

fn range(line: u32, start: u32, end: u32) -> Value {
    json!({ "start": { "line": line, "character": start }, "end": { "line": line, "character": end } })
}

#[test]
fn errors_and_lints_come_and_go_as_one_types() {
    let mut editor = Editor::start(&[]);
    let errors =
        editor.set("use stablehlo;\r\nrule r { (negate $x) where \"😀\" == \"é\" => (negat $x) }");
    assert_eq!(
        (&errors[0]["range"], &errors[0]["severity"]),
        (&range(1, 43, 48), &json!(1))
    );
    assert_has(
        errors[0]["message"].as_str().unwrap(),
        &["`negat`", "did you mean `negate`?"],
    );
    let lints = editor.set("use stablehlo;\nrule r { (add $x $y) => $x }");
    assert_eq!(
        (&lints[0]["range"], &lints[0]["severity"]),
        (&range(1, 17, 19), &json!(2))
    );
    assert_eq!(editor.set(RULES), json!([]));
    editor.stop();
}

#[test]
fn an_import_is_read_from_the_editor_before_the_disk() {
    let mut editor = Editor::start(&[("lib.rules", "fn two() -> int = 2;")]);
    let text = "use \"lib.rules\";\nfn four() -> int = tw‸o() * 2;";
    let place = editor.ask("definition", text);
    assert_eq!(
        place,
        json!({ "uri": editor.uri("lib.rules"), "range": range(0, 3, 6) })
    );
    let errors = editor.open("lib.rules", "fn two() -> int = true;");
    assert_eq!(errors[0]["range"], range(0, 4, 15));
    assert_has(errors[0]["message"].as_str().unwrap(), &["lib.rules:1:19"]);
    editor.notify(
        "textDocument/didClose",
        json!({ "textDocument": { "uri": editor.uri("lib.rules") } }),
    );
    assert_eq!(editor.diagnostics(), json!([]));
    editor.stop();
}

#[test]
fn hover_shows_signatures_and_docs() {
    let mut editor = Editor::start(&[]);
    assert_has(
        &editor.hover(&RULES.replace("rule twice", "rule twi‸ce")),
        &["rule twice_negated", "changes nothing."],
    );
    assert_has(
        &editor.hover("use stablehlo;\nrule r { (trans‸pose $x {"),
        &["op stablehlo.transpose(", "$permutation: [int]"],
    );
    assert_has(
        &editor.hover("rule r { (stablehlo.transpose $x {perm‸utation = "),
        &["$permutation: [int]"],
    );
    assert_has(
        &editor.hover("fn f($p: [int]) -> [int] = ‸permute($p"),
        &["permute<T>("],
    );
    assert_eq!(
        editor.hover("use stablehlo;\nrule r { // (trans‸pose\n"),
        ""
    );
    editor.stop();
}

#[test]
fn definitions_are_found_in_the_file_and_in_built_in_ones() {
    let mut editor = Editor::start(&[]);
    let variable = editor.ask("definition", &RULES.replace("(abs $x)", "(abs $‸x)"));
    assert_eq!(variable["range"], range(6, 35, 37));
    let op = editor.ask("definition", &RULES.replace("(abs $x)", "(a‸bs $x)"));
    let copy =
        std::fs::read_to_string(op["uri"].as_str().unwrap().trim_start_matches("file://")).unwrap();
    let line = copy
        .lines()
        .nth(op["range"]["start"]["line"].as_u64().unwrap() as usize);
    assert_has(line.unwrap(), &["op stablehlo.abs("]);
    let shadowing = editor.ask(
        "definition",
        "use stablehlo;\nop toy.abs($x: tensor) -> type($x);\nrule r { (abs‸ $x) => $x }",
    );
    assert_eq!(
        shadowing,
        json!({ "uri": editor.uri(FILE), "range": range(1, 3, 10) })
    );
    editor.stop();
}

#[test]
fn completion_knows_ops_attributes_and_their_values() {
    let mut editor = Editor::start(&[]);
    let mut has = |marked: &str, wanted: &str, unwanted: &str| {
        let offers = editor.offers(marked);
        assert!(
            offers.contains(&wanted.into()) && !offers.contains(&unwanted.into()),
            "{marked}: {offers:?}"
        );
    };
    has("rule r { (tra‸", "transpose", "permute");
    has(
        "rule r { (‸)\n}\nrule s { (abs $x) => $x }",
        "chlo.erf",
        "erf",
    );
    has("rule r { (stablehlo.‸", "stablehlo.transpose", "transpose");
    has("rule r { (abs $x) where is_z‸", "is_zero", "transpose");
    has(
        "rule r { (dot_general $a $b {dot_dimension_numbers = {‸",
        "lhs_batching_dimensions",
        "precision_config",
    );
    has(
        "rule r { (compare $a $b {comparison_direction = ‸",
        "EQ",
        "is_zero",
    );
    has("rule r assuming finite, ‸", "no_signed_zeros", "simplify");
    has("rule r { (abs $x) => $x }\n‸", "rule", "abs");
    has("use ‸", "chlo", "rule");
    assert_eq!(
        editor.offers("rule r { (slice $x {strides = $s, ‸"),
        ["start_indices", "limit_indices"]
    );
    assert_eq!(
        editor.offers("rule r { (add $left $right) => $‸"),
        ["$left", "$right"]
    );
    assert_eq!(editor.offers("rule r { // (‸"), [""; 0]);
    let items = editor.ask("completion", "rule r { (chlo.er‸");
    assert_eq!(items[0]["textEdit"]["range"], range(0, 10, 17));
    editor.stop();
}

#[test]
fn formatting_replaces_the_text_unless_it_does_not_parse() {
    let mut editor = Editor::start(&[]);
    let edits = editor.ask("formatting", "use  stablehlo ;");
    assert_eq!(
        edits,
        json!([{ "range": range(0, 0, 16), "newText": "use stablehlo;\n" }])
    );
    assert_eq!(editor.ask("formatting", "use  stablehlo"), json!([]));
    editor.stop();
}

#[test]
fn a_half_typed_file_and_a_bad_request_get_answers() {
    let text = "use stablehlo;\n/// é\nrule r { (iota {..$a} -> $t) where $t is $_ => error(\"{std::rank($t)}\") }";
    let mut editor = Editor::start(&[]);
    let item = text.find("rule").unwrap();
    for (end, _) in text.char_indices().step_by(5) {
        let errors = editor.set(&text[..end]);
        assert!(
            end <= item || errors[0]["severity"] == 1,
            "{}",
            &text[..end]
        );
        assert!(editor.ask_after("completion", &text[..end]).is_array());
        editor.ask_after("definition", &text[..end]);
    }
    assert_eq!(
        editor.ask_after("hover", "\n\n\n\n\npast the end"),
        Value::Null
    );
    assert_eq!(
        editor
            .request("textDocument/rename", json!({}))
            .unwrap_err()
            .code,
        -32601
    );
    assert_eq!(
        editor
            .request("textDocument/hover", json!({}))
            .unwrap_err()
            .code,
        -32602
    );
    editor.notify("textDocument/didChange", json!(7));
    editor.stop();
}

#[test]
fn the_cursor_has_a_word_at_every_place_in_every_prefix() {
    let text = "use \"a.rules\"; /// é\nrule r within one_step { ($op: A [$xs...] {..$d.f, a = {b = x::y}})[0] \"\"\"😀\"\"\" } ) tf. $";
    let boundaries = || (0..=text.len()).filter(|&at| text.is_char_boundary(at));
    for end in boundaries() {
        for offset in boundaries().filter(|&offset| offset <= end) {
            let word = satura_dsl::cursor(&text[..end], offset).word;
            assert!(word.start <= offset && offset <= word.end && text[..end].get(word).is_some());
        }
    }
}

#[test]
fn the_textmate_grammar_knows_every_keyword() {
    let read = |path: &str| std::fs::read_to_string(project_root().join(path)).unwrap();
    let grammar: Value =
        serde_json::from_str(&read("editors/vscode/satura.tmLanguage.json")).unwrap();
    let (grammar, parser) = (grammar.to_string(), read("dsl/src/grammar.lalrpop"));
    let known = Vec::from_iter(grammar.split(['(', '|', ')']));
    let keywords = parser.split("=> Token::Name(\"").skip(1);
    let keywords = Vec::from_iter(keywords.filter_map(|rest| rest.split('"').next()));
    assert!(keywords.contains(&"rule"));
    let missing = Vec::from_iter(
        keywords
            .into_iter()
            .filter(|keyword| !known.contains(keyword)),
    );
    assert_eq!(missing, [""; 0]);
}

#[test]
fn after_shutdown_requests_are_refused_and_notifications_dropped() {
    let mut editor = Editor::start(&[]);
    editor.request("shutdown", Value::Null).unwrap();
    let document = json!({ "textDocument": { "uri": editor.uri(FILE) } });
    editor.notify("textDocument/didSave", document.clone());
    for method in ["textDocument/formatting", "shutdown"] {
        editor.send(Request::new(2.into(), method.into(), &document).into());
        let Message::Response(response) = editor.receive() else {
            panic!("the server still publishes diagnostics");
        };
        assert_eq!(response.response_result.unwrap_err().code, -32600);
    }
    editor.notify("exit", Value::Null);
    assert_eq!(editor.server.wait().unwrap().code(), Some(0));

    let mut editor = Editor::start(&[]);
    editor.notify("exit", Value::Null);
    assert_eq!(editor.server.wait().unwrap().code(), Some(1));
}

#[test]
fn each_spelling_of_a_file_address_finds_its_imports() {
    let mut editor = Editor::start(&[("lib [1].rules", "fn two() -> int = 2;")]);
    for (name, start) in [("a.rules", "file:"), ("b.rules", "file://localhost")] {
        let uri = editor.uri(name).replace("file://", start);
        let text = "use \"lib [1].rules\";\nfn four() -> int = two() * 2;";
        let document = json!({ "uri": uri, "languageId": "satura", "version": 0, "text": text });
        editor.notify("textDocument/didOpen", json!({ "textDocument": document }));
        let published = loop {
            match editor.receive() {
                Message::Notification(notice) if notice.params["uri"] == uri => {
                    break notice.params;
                }
                _ => {}
            }
        };
        assert_eq!(published["diagnostics"], json!([]));
        let position = json!({ "line": 1, "character": 20 });
        let place = json!({ "textDocument": { "uri": uri }, "position": position });
        let found = editor.request("textDocument/definition", place).unwrap();
        assert_eq!(found["uri"], editor.uri("lib %5B1%5D.rules"));
    }
    editor.stop();
}

#[test]
fn a_lone_carriage_return_ends_a_line() {
    let mut editor = Editor::start(&[]);
    let errors = editor.set("use stablehlo;\r\r\nrule r {\r(negate $x) => (negat $x) }");
    assert_eq!(errors[0]["range"], range(3, 16, 21));
    let position = json!({ "line": 3, "character": 2 });
    let place = json!({ "textDocument": { "uri": editor.uri(FILE) }, "position": position });
    let hover = editor.request("textDocument/hover", place).unwrap();
    assert_eq!(hover["range"], range(3, 1, 7));
    editor.stop();
}

#[test]
fn markdown_goes_only_to_a_client_that_takes_it() {
    for (format, has_fence) in [("plaintext", false), ("markdown", true)] {
        let completion = json!({ "completionItem": { "documentationFormat": [format] } });
        let features = json!({ "hover": { "contentFormat": [format] }, "completion": completion });
        let mut editor = Editor::start_with(&[], json!({ "textDocument": features }));
        let text = "use stablehlo;\nrule r { (neg‸ate $x) => $x }";
        let hover = editor.ask("hover", text);
        assert_eq!(hover["contents"]["kind"], format);
        for answer in [hover, editor.ask("completion", text)] {
            assert_has(&answer.to_string(), &["op stablehlo.negate"]);
            assert_eq!(answer.to_string().contains("```"), has_fence);
        }
        editor.stop();
    }
}
