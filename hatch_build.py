"""Puts the built site into the wheel, so that an installed game needs no Node and no network."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return
        sys.path.insert(0, self.root)
        from klondike.site.builder import PACKAGED, current_site

        build_data["force_include"][str(current_site())] = f"klondike/{PACKAGED.name}"
