"""What only a browser can show of the lobby: that things are in view, and stay where they are."""

from playwright.sync_api import expect

from e2e import pairing
from e2e.accessibility import violations, violations_in_every_mode
from e2e.playing import PHONE
from e2e.sharing import at_one_table, phone

SIDEWAYS = {"width": 740, "height": 360}
TELEVISION = {"width": 1920, "height": 1080}


def in_view(page, *parts):
    for size in SIDEWAYS, PHONE:
        page.set_viewport_size(size)
        for part in parts:
            expect(part).to_be_in_viewport(ratio=0.99)


def test_two_phones_and_a_television(device, site):
    screen = phone(device, "Dad", viewport=TELEVISION)
    ann, bo = (phone(device, name, viewport=PHONE, has_touch=True) for name in ("Ann", "Bo"))
    screen.goto(site + "#lobby?game=ominoes")
    screen.get_by_label("This device is just the screen").check()
    answer = pairing.reply(ann, pairing.invite(screen))
    in_view(ann, ann.locator(".qr"), ann.get_by_role("button", name="Copy"))
    pairing.take(screen, answer)
    pairing.joined(ann)

    # A guest's arrival moves nothing that a finger may be on its way to.
    link = pairing.invite(ann)
    for part in ".qr", "#invite-link", "#reply-input":
        expect(ann.locator(part)).to_be_in_viewport(ratio=0.99)
    pairing.take(ann, pairing.reply(bo, link))
    pairing.joined(bo)
    ann.get_by_role("button", name="Choose a game").tap()
    controls = [
        ann.locator("#start"),
        ann.get_by_label("Allow hints"),
        *ann.get_by_role("radio").all(),
    ]
    expect(ann.locator(".tidings")).to_have_text("Ominoes for Ann and Bo.")
    places = [control.bounding_box() for control in controls]
    bo.get_by_role("button", name="Game", exact=True).tap()
    bo.get_by_role("radio", name="Pharaoh").check()
    expect(ann.get_by_text("Picked by Bo")).to_be_visible()
    assert [control.bounding_box() for control in controls] == places
    assert violations_in_every_mode(ann) == violations(screen) == []

    ann.locator("#start").tap()
    at_one_table({"Ann": ann, "Bo": bo, "": screen})
    expect(screen.locator(".scores li")).to_have_text(["Ann0/21", "Bo0/21"])
    assert screen.locator(".scores li").first.bounding_box()["height"] >= 80
    drawn = "canvas => canvas.width / canvas.getBoundingClientRect().width"
    assert round(screen.locator(".stage canvas").evaluate(drawn), 2) == 1  # and not stretched

    bo.get_by_label("React or nudge").tap()
    assert violations(bo) == violations(screen) == []
    bo.get_by_role("button", name="Nudge Ann").tap()
    expect(ann).to_have_title("Nudge from Bo · Your turn · Ominoes · Pyramidion")

    # A proposal and its answers are in view, and no other control slides under the finger.
    for page in ann, bo:
        page.get_by_role("link", name="Leave the table").tap()
    ann.get_by_role("button", name="Game", exact=True).tap()
    ann.on("dialog", lambda dialog: dialog.accept())
    start = ann.locator("#start").bounding_box()
    ann.locator("#start").tap()
    expect(ann.locator(".tidings")).to_have_text("Waiting for Bo to accept.")
    under = "([x, y]) => !!document.elementFromPoint(x, y).closest('.panes')"
    assert not ann.evaluate(under, [start["x"] + start["width"] / 2, start["y"] + 22])
    in_view(ann, ann.locator(".tidings"), ann.get_by_role("button", name="Back to the match"))
    in_view(bo, bo.locator(".tidings"), bo.get_by_role("button", name="Accept"))
    before = screen.url
    bo.get_by_role("button", name="Accept").tap()
    at_one_table({"Ann": ann, "Bo": bo, "": screen}, before)
