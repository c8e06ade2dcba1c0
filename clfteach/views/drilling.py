"""What a drill shows round its problem: how far along the learner is, and how a reply went."""

from markupsafe import Markup

from ..writing.markup import paragraph, tag


def meter(shares: dict[str, float]) -> Markup:
    """`shares` says how near each skill is to mastery. The problem's own is not singled out."""
    mastered = sum(share == 1 for share in shares.values())
    overall = sum(shares.values()) / len(shares)
    words = f"Practice · skills mastered: {mastered} of {len(shares)}"
    words += f" · {overall:.0%} of the way"
    bar = tag("progress", value=f"{overall:.2f}", aria_label="How far along you are")
    return tag("div", tag("span", words), bar, class_="clf-meter clf-note")


def feedback(heading: str, remark: str, *details: str, is_right: bool) -> Markup:
    said = tag("p", tag("b", heading), " ", remark)
    style = "clf-feedback clf-right" if is_right else "clf-feedback"
    return tag("div", said, *map(paragraph, details), role="alert", class_=style)
