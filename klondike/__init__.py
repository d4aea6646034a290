"""What runs on a computer rather than in the page. Only the commands are a stable interface."""

from pathlib import Path

# Commands such as `python -m klondike.soundness` were released, so in a clone they find tools/.
if (_clone := Path(__file__).parent.parent).joinpath("build.py").exists():
    __path__.append(str(_clone / "tools"))
