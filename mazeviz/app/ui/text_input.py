"""Our theme in pygame_gui's terms."""

from typing import Any

from mazeviz.model.assets import FONTS
from mazeviz.render.paint import BODY, SMALL, Painter
from mazeviz.render.theme import Colour, hex_code, mix


def gui_theme(p: Painter) -> dict[str, Any]:
    theme = p.theme

    def font(face: str, size: int) -> dict[str, str]:
        return {"name": face, "size": str(p.px(size)), "regular_path": str(FONTS[face])}

    def colours(**roles: Colour) -> dict[str, str]:
        return {role: hex_code(colour) for role, colour in roles.items()}

    def shape(radius: float, border: int = 0, **more: str) -> dict[str, str]:
        return {
            "shape": "rounded_rectangle",
            "shape_corner_radius": str(p.px(radius)),
            "border_width": str(border),
            "shadow_width": "0",
            **more,
        }

    def button(normal: Colour, hovered: Colour, misc: dict[str, str]) -> dict[str, Any]:
        states = colours(
            normal_bg=normal, disabled_bg=normal, hovered_bg=hovered, active_bg=hovered
        )
        return {"colours": states, "misc": misc | {"tool_tip_delay": "0.6"}}

    states = ("normal", "hovered", "selected", "active")
    defaults = colours(
        **{f"{state}_text": theme.text for state in states},
        **{f"{state}_border": theme.line for state in (*states, "disabled")},
        normal_bg=theme.control,
        hovered_bg=theme.hover,
        active_bg=theme.hover,
        selected_bg=theme.lit,
        disabled_bg=theme.panel,
        disabled_text=theme.muted,
        dark_bg=theme.panel,
        text_cursor=theme.text,
    )
    bright = mix(theme.accent, theme.text, 0.15)
    flat = {"shape": "rectangle", "border_width": "0", "shadow_width": "0"}
    primary = button(theme.accent, bright, shape(6)) | {"font": font("medium", BODY)}
    primary["colours"] |= colours(
        **{f"{state}_text": theme.on_accent for state in states}, disabled_bg=theme.control
    )
    return {
        "defaults": {"colours": defaults},
        "button": {"font": font("regular", BODY), **button(theme.control, theme.hover, shape(6))},
        "@primary": primary,
        "@flat": button(theme.panel, theme.control, shape(6)),
        "@round": button(theme.control, theme.hover, shape(0, shape="ellipse")),
        "@round_primary": button(theme.accent, bright, shape(0, shape="ellipse")),
        "text_entry_line": {
            "font": font("regular", BODY),
            "colours": colours(
                dark_bg=theme.control, selected_bg=theme.accent, selected_text=theme.on_accent
            ),
            "misc": shape(6, padding=f"{p.px(6)},{p.px(1)}"),
        },
        "tool_tip": {"misc": {"rect_width": str(p.px(210))}},
        "tool_tip.text_box": {
            "font": font("regular", SMALL),
            "colours": colours(dark_bg=theme.control, normal_border=theme.muted),
            "misc": shape(4, 1),
        },
        "window": {
            "colours": colours(normal_border=theme.muted),
            "misc": shape(6, 1, title_bar_height=str(p.px(30))),
        },
        "selection_list": {"misc": flat | {"list_item_height": str(p.px(26))}},
        "selection_list.@selection_list_item": {"misc": flat | {"text_horiz_alignment": "left"}},
        **{
            f"file_dialog.#file_display_list.#{kind}_list_item": {
                "colours": colours(normal_bg=theme.panel, normal_text=ink)
            }
            for kind, ink in [("file", theme.text), ("directory", theme.accent)]
        },
        "#file_dialog.#close_button": {"font": font("mono", BODY + 2)},
        "vertical_scroll_bar": {"misc": flat | {"enable_arrow_buttons": "0"}},
    }
