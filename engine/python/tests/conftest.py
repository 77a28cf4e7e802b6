import os

# The tests of shardings need several devices, and XLA reads this once.
os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=8"
