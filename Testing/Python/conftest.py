import os
from pathlib import Path

import itkcl
import pytest

# Every test starts from the defaults, whatever the user's variables say, but on the user's choice of device.
for variable in ("ITKCL_MODE", "ITKCL_LOG", "ITKCL_MEMORY_LIMIT", "ITKCL_PROFILE"):
    os.environ.pop(variable, None)
os.environ["ITKCL_CACHE_DIR"] = os.getenv("ITKCL_TEST_KERNELS", str(Path(__file__).parents[2] / "build" / "kernels"))


@pytest.fixture(autouse=True)
def _known_state():
    itkcl.disable()
    itkcl.select_devices(os.environ.get("ITKCL_DEVICE", ""))
    itkcl.set_mode("device")
    itkcl.set_log("off")
    itkcl.set_memory_limit(None)
    itkcl.set_cache_directory(os.environ["ITKCL_CACHE_DIR"])
    itkcl.reset_report()
