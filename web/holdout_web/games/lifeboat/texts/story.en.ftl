-lifeboat-Who = { CAP(FORM($who)) }

lifeboat-story-cast-off = The ship has gone down. One lifeboat is left.
lifeboat-story-dawn = Day { $day }
lifeboat-story-weather = { $name }. { $effect }
lifeboat-story-provisions = Provisions go round. { $left ->
        [0] They are the last.
       *[other] Cards left: { $left }.
    }
    .short = The last provisions go round. There is nothing for { $names }.
lifeboat-story-picked = { -lifeboat-Who } pick{ -lifeboat-s } { FORM($card) }.
    .many = { -lifeboat-Who } pick{ -lifeboat-s } { FORM($card) }, { $rest }.
lifeboat-also-picked = { FORM($who) } { FORM($card) }
lifeboat-story-missed-turn = { -lifeboat-Who } { -lifeboat-is } unconscious and { -lifeboat-verb(one: "misses", many: "miss") } the turn.
lifeboat-story-rested = { -lifeboat-Who } rest{ -lifeboat-s }.
lifeboat-story-kept = { -lifeboat-Who } row{ -lifeboat-s }, and keep{ -lifeboat-s } { $count ->
        [0] none
       *[other] { $count }
    } of the { $seen } cards.
    .alike = { -lifeboat-Who } row, and keep { $count ->
        [0] no cards
        [1] a card each
       *[other] { $count } cards each
    }.
    .many = { -lifeboat-Who } row, and keep { $counts } cards respectively.
lifeboat-story-opened = { -lifeboat-Who } bring{ -lifeboat-s } out { FORM($card) }.
    .many = { -lifeboat-Who } bring{ -lifeboat-s } out { $cards }.
lifeboat-story-discarded = { -lifeboat-Who } throw{ -lifeboat-s } { FORM($card) } into the sea.
    .seen = { -lifeboat-Who } throw{ -lifeboat-s } a closed card into the sea: { FORM($card) }.
    .many = { -lifeboat-Who } throw{ -lifeboat-s } { $cards } into the sea.
lifeboat-story-put-preserver = { -lifeboat-Who } put{ -lifeboat-s } the life preserver on { FORM($target) }.
lifeboat-story-offered = { -lifeboat-Who } offer{ -lifeboat-s } { FORM($target) } { $cards }.
    .asks = { -lifeboat-Who } ask{ -lifeboat-s } { FORM($target) } for { FORM($wants) }.
    .swap = { -lifeboat-Who } offer{ -lifeboat-s } { FORM($target) } { $cards } for { FORM($wants) }.
lifeboat-story-replied = { -lifeboat-Who } put{ -lifeboat-s } down { $cards }.
lifeboat-story-declined = { -lifeboat-Who } turn{ -lifeboat-s } { FORM($target) } down.
lifeboat-story-withdrew = { -lifeboat-Who } call{ -lifeboat-s } the deal off.
lifeboat-story-gave = { -lifeboat-Who } give{ -lifeboat-s } { FORM($target) } { $cards }.
lifeboat-story-demanded = { -lifeboat-Who } demand{ -lifeboat-s } { FORM($card) } from { FORM($target) }.
    .seat = { -lifeboat-Who } demand{ -lifeboat-s } { -lifeboat-targets } seat.
lifeboat-story-yielded = { -lifeboat-Who } yield{ -lifeboat-s }.
lifeboat-story-refused = { -lifeboat-Who } refuse{ -lifeboat-s }. It comes to blows!
lifeboat-story-offered-seat = { -lifeboat-Who } ask{ -lifeboat-s } { FORM($target) } to swap seats.
lifeboat-story-agreed = { -lifeboat-Who } agree{ -lifeboat-s }.
lifeboat-story-kept-seat = { -lifeboat-Who } would rather stay put.
lifeboat-story-swapped = { -lifeboat-Who } change{ -lifeboat-s } seats with { FORM($target) }.
lifeboat-story-took = { -lifeboat-Who } take{ -lifeboat-s } { FORM($card) } from { FORM($target) }.
    .seen = { -lifeboat-Who } take{ -lifeboat-s } a closed card from { FORM($target) }: { FORM($card) }.
lifeboat-story-creeping = { -lifeboat-Who } creep{ -lifeboat-s } up on { FORM($target) }.
lifeboat-story-stole = { -lifeboat-Who } steal{ -lifeboat-s } { FORM($card) } from { FORM($target) }.
    .seen = { -lifeboat-Who } steal{ -lifeboat-s } a closed card from { FORM($target) }: { FORM($card) }.
lifeboat-story-nothing-left = { FORM($target) } { FORM($target, "person") ->
        [you] have
       *[one] has
    } nothing left for { FORM($who) } to take.
lifeboat-story-joined = { -lifeboat-Who } side{ -lifeboat-s } with { FORM($target) }.
lifeboat-story-fired = { -lifeboat-Who } fire{ -lifeboat-s } the flare gun!
lifeboat-story-fought = { -lifeboat-Who } win{ -lifeboat-s } the fight, { $won ->
        [true] { $attack } to { $defence }
       *[false] { $defence } to { $attack }
    }.
    .tie = { $attack } all, and a tie goes to the defence: { $names }.
lifeboat-story-wounded = { -lifeboat-Who } take{ -lifeboat-s } { $count ->
        [one] a wound
       *[other] { $count } wounds
    } { $cause ->
        [fight] in the fight
        [fall] from the fall
        [sharks] from the sharks
       *[thirst] from thirst
    }.
    .many = { $cause ->
        [fight] The fight wounds
        [fall] The fall wounds
        [sharks] The sharks bite
       *[thirst] Thirst wounds
    } { $names }.
lifeboat-story-fainted = { -lifeboat-Who } { -lifeboat-verb(one: "passes", many: "pass") } out.
lifeboat-story-died = { -lifeboat-Who } die{ -lifeboat-s } of thirst.
lifeboat-story-eaten = The sharks kill { FORM($who) }.
lifeboat-story-revived = { -lifeboat-Who } come{ -lifeboat-s } round.
lifeboat-story-healed = { -lifeboat-Who } { $own ->
        [true] { -lifeboat-verb(one: "patches", many: "patch") } up a wound
       *[false] { -lifeboat-verb(one: "patches", many: "patch") } up { FORM($target) }
    }{ $kept ->
        [true] , and keep{ -lifeboat-s } the kit.
       *[false] .
    }
lifeboat-story-raised-parasol = { -lifeboat-Who } raise{ -lifeboat-s } the parasol.
lifeboat-story-signalled = { -lifeboat-Who } send{ -lifeboat-s } up a flare.
lifeboat-story-flare-card = { $gull ->
        [0] The flare shows only empty sea.
       *[other] Something stirs in the flare’s light.
    }
lifeboat-story-feast-proposed = { -lifeboat-Who } propose{ -lifeboat-s } to eat the dead.
lifeboat-story-objected = { -lifeboat-Who } will not have it. It comes to blows!
lifeboat-story-feasted = The meal is dreadful, but it heals a wound for { $names }.
    .wasted = A dreadful meal, and nobody is the better for it.
lifeboat-story-feast-prevented = There will be no meal, and the card is discarded.
lifeboat-story-drank-courage = { -lifeboat-Who } take{ -lifeboat-s } a swig of liquid courage.
lifeboat-story-shared = { -lifeboat-Who } drink{ -lifeboat-s } with { FORM($target) }.
lifeboat-story-becalmed = Not a breath of wind. The boat stays where it is.
lifeboat-story-blown = The fair wind carries the boat on before anyone can steer.
lifeboat-story-compass = The compass gives { FORM($who) } { $count ->
        [one] one more card
       *[other] { $count } cards
    }.
lifeboat-story-steered = { -lifeboat-Who } steer{ -lifeboat-s }{ $count ->
        [1] , with no choice of card.
       *[other] , choosing from { $count } cards.
    }
lifeboat-story-drifted = { $unmanned ->
        [true] Nobody can steer, so the boat drifts.
       *[false] The pile is empty, so the boat drifts.
    }
lifeboat-story-gull = A gull! That makes { $gulls }.
lifeboat-story-gull-left = { $gulls ->
        [0] The only gull flies off.
       *[other] A gull flies off, which leaves { $gulls }.
    }
lifeboat-story-gull-in-fog = In the fog nobody can count the gulls.
lifeboat-story-fell = { $weather ->
        [true] A wave sweeps { $names } overboard.
       *[false] { -lifeboat-Who } fall{ -lifeboat-s } overboard.
    }
lifeboat-story-washed-away = { -lifeboat-Who } lose{ -lifeboat-s } { $cards } to the sea.
    .many = The sea takes its toll: { $losses }.
lifeboat-loss = { FORM($who) } lose{ -lifeboat-s } { $cards }
lifeboat-story-threw-preserver = { -lifeboat-Who } { $own ->
        [true] put{ -lifeboat-s } on the life preserver.
       *[false] throw{ -lifeboat-s } the life preserver to { FORM($target) }.
    }
lifeboat-story-chummed = { -lifeboat-Who } throw{ -lifeboat-s } chum into the water.
lifeboat-story-called-sharks = { -lifeboat-Who } call{ -lifeboat-s } up the sharks from the deep.
lifeboat-story-chum-spilled = Chum spills into the water and draws the sharks.
lifeboat-story-unhurt = { $preserver ->
        [true] Thanks to the life preserver, the fall does not hurt { FORM($who) }.
       *[false] { -lifeboat-Who } swim{ -lifeboat-s } like a fish.
    }
lifeboat-story-hauled-in = { -lifeboat-Who } { -lifeboat-is } hauled aboard, unconscious but alive.
lifeboat-story-lost = { $how ->
        [dead] The sea takes { -lifeboat-whose } body.
        [waves] The waves close over { FORM($who) }, life preserver and all.
        [adrift] With no help from the boat, { FORM($who) } drift{ -lifeboat-s } away.
       *[drowned] { -lifeboat-Who } { -lifeboat-is } unconscious in the water, and drown{ -lifeboat-s }.
    }
    .bodies = The sea takes the bodies of { $names }.
lifeboat-story-thirsty = { -lifeboat-Who } { -lifeboat-is } thirsty ({ $causes }).
lifeboat-cause-named = named on the card
lifeboat-cause-rowed = from rowing
lifeboat-cause-fought = from fighting
lifeboat-cause-drunk = from the drink
lifeboat-cause-heat = from the heat
lifeboat-story-shaded = The parasol shades { FORM($who) }: one thirst less.
lifeboat-story-watered = { -lifeboat-Who } { $own ->
        [true] drink{ -lifeboat-s } some water.
       *[false] give{ -lifeboat-s } { FORM($target) } some water.
    }
    .many = { -lifeboat-Who } give{ -lifeboat-s } water to { $names }.
lifeboat-story-poured = { -lifeboat-Who } { $own ->
        [true] get{ -lifeboat-s } out a water
       *[false] get{ -lifeboat-s } out a water for { FORM($target) }
    }. In this sun it takes a second one.
lifeboat-story-poured-back = One water is no use in this sun, so { FORM($who) } take{ -lifeboat-s } it back.
lifeboat-story-landing = The table has voted to reach land tonight.
lifeboat-story-ended = { $ending ->
        [all_dead] Nobody is left alive.
       *[land] Land!
    }
