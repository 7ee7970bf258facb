"""What the canvas draws, how sharply, and when."""

from itertools import combinations

from playwright.sync_api import expect

from e2e.playing import PHONE, is_below_the_stage, offer, open_record, ready, start
from e2e.test_table import thing
from game import Match
from game.bots import choose
from game.checks import table
from game.kit import COLOURS
from tests.ui.test_table import nomids

COUNT_FRAMES = """
    window.frames_drawn = 0;
    const clear = CanvasRenderingContext2D.prototype.clearRect;
    CanvasRenderingContext2D.prototype.clearRect = function (...box) {
        window.frames_drawn++;
        clear.apply(this, box);
    };"""
FRAMES_IN = """async (count) => {
    const frame = () => new Promise(requestAnimationFrame);
    await document.fonts.ready;
    await frame();
    await frame();
    const before = window.frames_drawn;
    while (count--) await frame();
    return window.frames_drawn - before;
}"""
SHARP = """() => {
    const canvas = document.querySelector(".stage canvas"), stage = canvas.parentNode;
    return Math.abs(canvas.width - stage.clientWidth * devicePixelRatio) <= 0.5
        && Math.abs(canvas.height - stage.clientHeight * devicePixelRatio) <= 0.5;
}"""
# The greys of the canvas under an element, as they look on the table.
GREYS = """async (element) => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame); // a new theme is painted after the first's callback
    const canvas = document.querySelector(".stage canvas"), scale = devicePixelRatio;
    const { offsetLeft: x, offsetTop: y, offsetWidth: side } = element;
    const copy = new OffscreenCanvas(60, 60).getContext("2d");
    copy.drawImage(canvas, x * scale, y * scale, side * scale, side * scale, 0, 0, 60, 60);
    const { data } = copy.getImageData(0, 0, 60, 60);
    return Array.from({ length: 3600 }, (_, n) =>
        0.3 * data[4 * n] + 0.59 * data[4 * n + 1] + 0.11 * data[4 * n + 2]);
}"""


def unlike(greys, others):
    """How many pixels plainly differ."""
    return sum(abs(a - b) > 40 for a, b in zip(greys, others, strict=True))


def test_the_canvas_follows_every_change_of_size_and_density(device, site):
    page = device(viewport=PHONE, device_scale_factor=3)
    start(page, site, "nomids?seats=human,human")
    assert page.evaluate(SHARP)
    screen = page.context.new_cdp_session(page)
    # Turned, zoomed out, and zoomed in. (The emulator tells a page nothing of density alone.)
    for width, height, density in [(640, 360, 3), (1280, 720, 1.5), (853, 480, 2.25)]:
        metrics = {"width": width, "height": height, "deviceScaleFactor": density, "mobile": False}
        screen.send("Emulation.setDeviceMetricsOverride", metrics)
        page.wait_for_function(f"() => innerWidth === {width} && devicePixelRatio === {density}")
        page.wait_for_function(SHARP)


def test_pieces_glide_unless_motion_is_reduced_and_an_idle_table_draws_nothing(device, site):
    page = device(reduced_motion="no-preference")
    page.add_init_script(COUNT_FRAMES)
    start(page, site, "nomids?seats=human,human")
    assert page.evaluate(FRAMES_IN, 20) == 0

    # Where each frame put its last piece, which is the one on the move.
    places = """async (name) => {
        const seen = new Set(), draw = CanvasRenderingContext2D.prototype.translate;
        CanvasRenderingContext2D.prototype.translate = function (x, y) {
            if (this.canvas.matches(".stage canvas")) seen.add(`${x} ${y}`);
            draw.call(this, x, y);
        };
        document.querySelector(`[data-offer=${name}]`).click();
        do await new Promise(requestAnimationFrame);
        while (!document.querySelector("[data-offer]"));
        CanvasRenderingContext2D.prototype.translate = draw;
        return seen.size;
    }"""
    assert page.evaluate(places, "red1") > 0
    assert page.evaluate(FRAMES_IN, 20) == 0

    # A step that is undone while it still glides leaves none of its words behind.
    undo_at_once = """async () => {
        document.querySelector("[data-offer=blue2]").click();
        while (!document.querySelector(".caption").textContent.includes("medium blue")) {
            await new Promise(requestAnimationFrame);
        }
        document.querySelector("[aria-label=Undo]").click();
    }"""
    page.evaluate(undo_at_once)
    expect(page.locator(".caption")).to_have_text("Taken back.")
    ready(page)

    page.emulate_media(reduced_motion="reduce")
    assert page.evaluate(places, "blue2") == 0


def test_ten_colours_differ_in_greyscale_on_both_themes(page, site):
    match = Match("nomids", 2)
    for step in ("red1", "green2", "blue3", "red2", "yellow3", "purple1"):
        match.play(f"take {step}")
    open_record(page, site, match)
    for theme in ("light", "dark"):
        page.emulate_media(color_scheme=theme)
        page.evaluate("() => new Promise(requestAnimationFrame)")
        greys = {colour: thing(page, f"large {colour}").evaluate(GREYS) for colour in COLOURS}
        for one, other in combinations(COLOURS, 2):
            assert unlike(greys[one], greys[other]) > 15, (theme, one, other)
        for colour, grey in greys.items():
            assert sum(abs(pixel - grey[0]) > 40 for pixel in grey) > 100, (theme, colour)


def test_the_last_step_stays_marked_through_the_next_roll(page, site):
    def the_red(*steps):
        open_record(page, site, nomids("roll transfer", *steps, "roll withdraw"))
        return thing(page, "small red").evaluate(GREYS)

    # Either way it is the first piece in a hand of four.
    moved = the_red("transfer red1 p2")
    left_alone = the_red("transfer yellow3 p1")
    assert unlike(left_alone, the_red("transfer purple1 p1")) < 10
    assert unlike(moved, left_alone) > 40


def test_ten_hands_and_the_bank_fit_a_phone(device, site):
    page = device(viewport=PHONE)
    match = Match("nomids", 10)
    while match.actors:
        match.play(choose(match, level="easy", effort=30, seed=1))
    match.play("roll transfer")
    open_record(page, site, match)

    def check():
        size = "() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        assert page.evaluate(size) == [360, 640]
        boxes = page.eval_on_selector_all(
            "[data-offer]", "all => all.map(one => one.getBoundingClientRect().toJSON())"
        )
        for box in boxes:
            assert round(min(box["width"], box["height"])) >= 44
            assert 0 <= box["left"] < box["right"] <= 360
            assert 0 <= box["top"] < box["bottom"] <= 640
        return len(boxes)

    stage = page.locator(".stage").bounding_box()
    assert (stage["width"], stage["height"]) == table.PHONE, "what the generic checks assume"
    assert check() == 30
    offer(page, "red1").click()
    ready(page)
    assert check() == 9
    expect(page.locator(".things [tabindex='0']")).to_have_count(12)  # ten hands, Bank and die

    # A wild roll's actions say what they do, and the Bank's pieces keep clear of its border.
    open_record(page, site, nomids("roll wild"))
    expect(offer(page, "dispense").locator("small")).to_have_text("Bank to a rival")
    expect(offer(page, "dispense")).to_have_accessible_name("Dispense Bank to a rival")
    assert check() == 5
    assert is_below_the_stage(offer(page, "dispense"))
    offer(page, "withdraw").click()
    assert check() == 24
    bank, piece = thing(page, "Bank").bounding_box(), offer(page, "orange3").bounding_box()
    assert piece["x"] + piece["width"] <= bank["x"] + bank["width"] - 6
