"""The forecast: what tonight will bring, and for each trouble the remedy that works."""

from holdout.anarchy.types.moves import CraftName
from holdout.anarchy.types.views import Peril, Worry
from holdout_web.games.anarchy.context import TownContext
from holdout_web.games.anarchy.works import own_work
from holdout_web.ui import html as h
from holdout_web.ui import kit
from holdout_web.ui.context import Attrs
from holdout_web.ui.html import Node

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


def forecast(ctx: TownContext) -> Node:
    me = ctx.me
    tone = title = "doomed" if me["perils"] else "uneasy" if me["worries"] else "safe"
    if me["perils"] and ctx.previews.may_be_spared():
        title = "at-risk"
    elif "need" in me["worries"]:
        title = "losing"
    meal = _meal(ctx)
    if ctx.previews.stores().snack and not me["perils"]:
        meal = f"{meal} {ctx.t('anarchy-supper.snack')}".strip()
    return h.div(class_=f"an-tonight an-{tone}", data_tonight=tone)[
        h.div(class_="an-line")[
            kit.icon(_PICTURES[tone]),
            h.div[h.h2[ctx.t(f"anarchy-tonight-{title}")], meal and h.p[meal]],
        ],
        [_trouble(ctx, trouble) for trouble in (*me["perils"], *me["worries"])],
    ]


def _meal(ctx: TownContext) -> str | None:
    t, me = ctx.t, ctx.me
    if me["fed"] or me["eats"]:
        return None if me["perils"] else t("anarchy-has-eaten" if me["fed"] else "anarchy-supper")
    if ctx.previews.is_last_day() and "starve" not in me["perils"]:
        return None if me["perils"] else t("anarchy-supper.needless")
    lines: list[str] = []
    if me["food_days"] and not me["fasting"]:
        lines.append(t("anarchy-supper.short" if me["neighbours"] else "anarchy-supper.served"))
    if cooks := ctx.previews.promised_meals():
        lines.append(t("anarchy-promised-meal", who=ctx.names(cooks)))
    if hosts := ctx.previews.invitations():
        lines.append(t("anarchy-invited-by", who=ctx.names(hosts)))
    return " ".join(lines)


def trouble_text(ctx: TownContext, trouble: Peril | Worry) -> str:
    day = ctx.body["ill_until"] if trouble == "ill" else ctx.body["bleeds_until"]
    owed = ctx.previews.owed_tonight()
    return ctx.t(f"anarchy-trouble-{trouble}", day=day, amount=owed)


def _trouble(ctx: TownContext, trouble: Peril | Worry) -> Node:
    remedy = _remedy(ctx, trouble)
    return h.div(class_="an-trouble")[
        h.p[trouble_text(ctx, trouble)], remedy and kit.button(*remedy, "small")
    ]


def _remedy(ctx: TownContext, trouble: Peril | Worry) -> Remedy | None:
    t, craft = ctx.t, _CRAFT_FOR.get(trouble)
    if trouble in ("craving", "need"):
        return t("anarchy-look"), ctx.open("role")
    if not ctx.listed("orders"):
        return None  # In bed for good, there is nothing left to do about it.
    if trouble in _HUNGER:
        return _food(ctx)
    if trouble in ("upkeep", "eviction"):
        return _money(ctx)
    if craft and ctx.allows(own := own_work(ctx, craft)):
        return t(f"anarchy-do-{craft}"), ctx.move(own)
    if craft and (craft != "heal" or ctx.previews.may_be_treated()):
        return t(f"anarchy-find-help.{craft}"), ctx.open("help", deed=craft)
    return None


def _food(ctx: TownContext) -> Remedy | None:
    t, previews = ctx.t, ctx.previews
    if move := previews.way_to_eat():
        first = "anarchy-eat.first" if ctx.me["neighbours"] else "anarchy-eat"
        return t(first if move["type"] == "eat" else "anarchy-stop-fasting"), ctx.move(move)
    if ctx.me["fasting"]:  # Or food that is found would go uneaten.
        return t("anarchy-stop-fasting"), ctx.move({"type": "orders", "fasting": False})
    on_sale = any(ctx.deck.sort(face) == "food" for face, _, _ in ctx.view["shop"])
    if on_sale and not previews.shop_refusal():
        return t("anarchy-find-food"), ctx.go("shop") | ctx.way_to(ctx.listed("buy"))
    return (t("anarchy-ask-meal"), ctx.open("canteen")) if previews.table_guests() else None


def _money(ctx: TownContext) -> Remedy | None:
    t = ctx.t
    if not ctx.me["pays_upkeep"]:
        return t("anarchy-table"), ctx.open("table")
    if ctx.listed("sell"):
        return t("anarchy-sell-something"), ctx.go("shop")
    return (t("anarchy-ask-around"), ctx.go("town")) if ctx.previews.within_reach() else None
