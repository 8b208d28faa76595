"""World of Anarchy's scenes, faces and flags, in a real browser at their real speed."""

from playwright.sync_api import expect

from drivers.loops import until
from e2e.test_anarchy import make, moves, tab, take_phone, visit

NAMES = ["Ann", "Boris", "Chen", "Dina"]


def test_a_match_is_watched_from_the_paper_to_the_last_secret(new_device):
    phone = new_device(watches=True).open()
    phone.deal("anarchy", NAMES, options={"timed": False, "days": 3})
    scene = phone.page.locator(".scene")
    expect(scene).to_contain_text("Government flees")
    expect(scene).to_have_count(0, timeout=15_000)

    make(visit(take_phone(phone, 0), 1, "fight"), "attack")
    expect(scene).to_have_attribute("data-scene", "fight")
    [fought] = [event for event in phone.record().story(None) if event["kind"] == "fought"]
    totals = [f"{total / 10:g}" for total in fought["totals"]]
    expect(phone.page.locator(".an-score")).to_have_text(totals, use_inner_text=True)
    expect(scene).to_have_count(0, timeout=15_000)

    while phone.record().state.fights:
        make(
            take_phone(phone, fought["winner"]) if not moves(phone, "take").count() else phone,
            "take",
        )
    for _ in until(lambda: phone.record().result(), 60):
        if scene.count():
            phone.do("skip_scene")
            continue
        seat = phone.record().waiting_on()[0]
        make(take_phone(phone, seat), "done")
    expect(scene).to_have_attribute("data-scene", "secrets", timeout=15_000)
    record, turned = phone.record(), []
    for _ in NAMES:
        turned.append(phone.page.locator(".an-suspect .an-tag").inner_text())
        need = record.result()["seats"][NAMES.index(turned[-1])]["need"]
        expect(scene.locator("[data-sort=need]")).to_contain_text(
            record.state.pack.rows[need]["name_en"]
        )
        phone.do("skip_scene")
    assert sorted(turned) == NAMES
    expect(scene).to_have_attribute("data-scene", "victory")


def test_a_face_is_chosen_and_an_alliance_named(new_device):
    phone = new_device().open().deal("anarchy", NAMES, options={"timed": False})
    make(take_phone(phone, 0).tap(phone.find("ui", sheet="face")), "portrait")
    face = phone.record().view(None)["portraits"][0]
    if phone.page.locator(".sheet").count():
        phone.tap(phone.page.locator("[data-close]"))
    tab(phone, "town").tap(phone.top().locator("[data-seat='1']"))
    phone.tap(phone.top().locator("""[data-do*='"deed":"ally"']"""))
    make(make(phone, "offer").do("look", seat=1), "accept")
    tab(phone, "town").tap(phone.find("ui", sheet="flag")).page.fill("[name=motto]", "Совы")
    expect(moves(phone, "name_alliance")).to_have_count(1)
    make(phone.settle(), "name_alliance")
    expect(phone.page.locator(".an-flags")).to_contain_text("Совы")
    expect(phone.page.locator(f"[data-seat='0'] [data-face='{face}']")).to_be_visible()
