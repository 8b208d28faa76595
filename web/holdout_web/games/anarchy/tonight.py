"""The forecast: what tonight will bring, and for each trouble the remedy that works."""

from holdout.anarchy.types.moves import CraftName
from holdout.anarchy.types.views import Peril, Worry
from holdout_web.games.anarchy.scene import TownScene
from holdout_web.games.anarchy.works import own_work
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.html import Node
from holdout_web.ui.screen import Attrs

Remedy = tuple[str, Attrs]

_HUNGER = ("starve", "hunger", "hunger_sickens")
_CRAFT_FOR: dict[Peril | Worry, CraftName] = {
    "bleed": "heal",
    "grave": "heal",
    "wounded": "heal",
    "fever": "cure",
    "ill": "cure",
    "repair": "fix_works",
}
_PICTURES = {"doomed": "gi:death-skull", "uneasy": "gi:hazard-sign", "safe": "gi:night-sleep"}


def forecast(scene: TownScene) -> Node:
    me = scene.me
    tone = title = "doomed" if me["perils"] else "uneasy" if me["worries"] else "safe"
    if me["perils"] and scene.previews.may_be_spared():
        title = "at-risk"
    elif "need" in me["worries"]:
        title = "losing"
    meal = _meal(scene)
    if scene.previews.stores().snack and not me["perils"]:
        meal = f"{meal} {scene.t('anarchy-supper.snack')}".strip()
    return h.div(class_=f"an-tonight an-{tone}", data_tonight=tone)[
        h.div(class_="an-line")[
            kit.icon(_PICTURES[tone]),
            h.div[h.h2[scene.t(f"anarchy-tonight-{title}")], meal and h.p[meal]],
        ],
        [_trouble(scene, trouble) for trouble in (*me["perils"], *me["worries"])],
    ]


def _meal(scene: TownScene) -> str | None:
    t, me = scene.t, scene.me
    if me["fed"] or me["eats"]:
        return None if me["perils"] else t("anarchy-has-eaten" if me["fed"] else "anarchy-supper")
    if scene.previews.is_last_day() and "starve" not in me["perils"]:
        return None if me["perils"] else t("anarchy-supper.needless")
    lines: list[str] = []
    if me["food_days"] and not me["fasting"]:
        lines.append(t("anarchy-supper.short" if me["neighbours"] else "anarchy-supper.served"))
    if cooks := scene.previews.promised_meals():
        lines.append(t("anarchy-promised-meal", who=scene.names(cooks)))
    if hosts := scene.previews.invitations():
        lines.append(t("anarchy-invited-by", who=scene.names(hosts)))
    return " ".join(lines)


def trouble_text(scene: TownScene, trouble: Peril | Worry) -> str:
    day = scene.body["ill_until"] if trouble == "ill" else scene.body["bleeds_until"]
    owed = scene.previews.owed_tonight()
    return scene.t(f"anarchy-trouble-{trouble}", day=day, amount=owed)


def _trouble(scene: TownScene, trouble: Peril | Worry) -> Node:
    remedy = _remedy(scene, trouble)
    return h.div(class_="an-trouble")[
        h.p[trouble_text(scene, trouble)], remedy and kit.button(*remedy, "small")
    ]


def _remedy(scene: TownScene, trouble: Peril | Worry) -> Remedy | None:
    t, craft = scene.t, _CRAFT_FOR.get(trouble)
    if trouble in ("craving", "need"):
        return t("anarchy-look"), scene.open("role")
    if not scene.listed("orders"):
        return None  # In bed for good, there is nothing left to do about it.
    if trouble in _HUNGER:
        return _food(scene)
    if trouble in ("upkeep", "eviction"):
        return _money(scene)
    if craft and scene.allows(own := own_work(scene, craft)):
        return t(f"anarchy-do-{craft}"), scene.move(own)
    if craft and (craft != "heal" or scene.previews.may_be_treated()):
        return t(f"anarchy-find-help.{craft}"), scene.open("help", deed=craft)
    return None


def _food(scene: TownScene) -> Remedy | None:
    t, previews = scene.t, scene.previews
    if move := previews.way_to_eat():
        first = "anarchy-eat.first" if scene.me["neighbours"] else "anarchy-eat"
        return t(first if move["type"] == "eat" else "anarchy-stop-fasting"), scene.move(move)
    if scene.me["fasting"]:  # Or food that is found would go uneaten.
        return t("anarchy-stop-fasting"), scene.move({"type": "orders", "fasting": False})
    on_sale = any(scene.deck.sort(face) == "food" for face, _, _ in scene.view["shop"])
    if on_sale and not previews.shop_refusal():
        return t("anarchy-find-food"), scene.go("shop") | scene.way_to(scene.listed("buy"))
    return (t("anarchy-ask-meal"), scene.open("canteen")) if previews.table_guests() else None


def _money(scene: TownScene) -> Remedy | None:
    t = scene.t
    if not scene.me["pays_upkeep"]:
        return t("anarchy-table"), scene.open("table")
    if scene.listed("sell"):
        return t("anarchy-sell-something"), scene.go("shop")
    return (t("anarchy-ask-around"), scene.go("town")) if scene.previews.within_reach() else None
