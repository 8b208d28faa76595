-lifeboat-Who = { CAP(FORM($who)) }

lifeboat-story-cast-off = The ship has gone down. One lifeboat is left.
lifeboat-story-dawn = Day { $day }
lifeboat-story-weather = { $name }. { $effect }
lifeboat-story-provisions = Provisions go round. { $left ->
        [0] They are the last.
       *[other] Cards left: { $left }.
    }
    .short = The last provisions go round. There is nothing for { $names }.
lifeboat-story-picked = { -lifeboat-Who } picks { FORM($card) }.
lifeboat-story-missed-turn = { -lifeboat-Who } is unconscious and misses the turn.
lifeboat-story-rested = { -lifeboat-Who } rests.
lifeboat-story-kept = { -lifeboat-Who } rows, and keeps { $count ->
        [0] none
       *[other] { $count }
    } of the { $seen } cards.
lifeboat-story-opened = { -lifeboat-Who } brings out { FORM($card) }.
lifeboat-story-discarded = { -lifeboat-Who } throws { FORM($card) } into the sea.
    .seen = { -lifeboat-Who } throws a closed card into the sea: { FORM($card) }.
lifeboat-story-put-preserver = { -lifeboat-Who } puts the life preserver on { FORM($target) }.
lifeboat-story-offered = { -lifeboat-Who } offers { FORM($target) } { $cards }.
    .asks = { -lifeboat-Who } asks { FORM($target) } for { FORM($wants) }.
    .swap = { -lifeboat-Who } offers { FORM($target) } { $cards } for { FORM($wants) }.
lifeboat-story-replied = { -lifeboat-Who } puts down { $cards }.
lifeboat-story-declined = { -lifeboat-Who } turns { FORM($target) } down.
lifeboat-story-withdrew = { -lifeboat-Who } calls the deal off.
lifeboat-story-gave = { -lifeboat-Who } gives { FORM($target) } { $cards }.
lifeboat-story-demanded = { -lifeboat-Who } demands { FORM($card) } from { FORM($target) }.
    .seat = { -lifeboat-Who } demands { FORM($target) }’s seat.
lifeboat-story-yielded = { -lifeboat-Who } yields.
lifeboat-story-refused = { -lifeboat-Who } refuses. It comes to blows!
lifeboat-story-offered-seat = { -lifeboat-Who } asks { FORM($target) } to swap seats.
lifeboat-story-agreed = { -lifeboat-Who } agrees.
lifeboat-story-kept-seat = { -lifeboat-Who } would rather stay put.
lifeboat-story-swapped = { -lifeboat-Who } changes seats with { FORM($target) }.
lifeboat-story-took = { -lifeboat-Who } takes { FORM($card) } from { FORM($target) }.
    .seen = { -lifeboat-Who } takes a closed card from { FORM($target) }: { FORM($card) }.
lifeboat-story-creeping = { -lifeboat-Who } creeps up on { FORM($target) }.
lifeboat-story-stole = { -lifeboat-Who } steals { FORM($card) } from { FORM($target) }.
    .seen = { -lifeboat-Who } steals a closed card from { FORM($target) }: { FORM($card) }.
lifeboat-story-nothing-left = { CAP(FORM($target)) } has nothing left for { FORM($who) } to take.
lifeboat-story-joined = { -lifeboat-Who } sides with { FORM($target) }.
lifeboat-story-fired = { -lifeboat-Who } fires the flare gun!
lifeboat-story-fought = { CAP($names) } { $count ->
        [1] wins
       *[other] win
    } the fight, { $won ->
        [true] { $attack } to { $defence }
       *[false] { $defence } to { $attack }
    }.
    .tie = { $attack } all, and a tie goes to the defence: { $names }.
lifeboat-story-wounded = { -lifeboat-Who } takes { $count ->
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
lifeboat-story-fainted = { -lifeboat-Who } passes out.
lifeboat-story-died = { -lifeboat-Who } dies of thirst.
lifeboat-story-revived = { -lifeboat-Who } comes round.
lifeboat-story-healed = { -lifeboat-Who } { $own ->
        [true] patches up a wound
       *[false] patches up { FORM($target) }
    }{ $kept ->
        [true] , and keeps the kit.
       *[false] .
    }
lifeboat-story-raised-parasol = { -lifeboat-Who } raises the parasol.
lifeboat-story-signalled = { -lifeboat-Who } sends up a flare.
lifeboat-story-flare-card = { $gull ->
        [0] The flare shows only empty sea.
       *[other] Something stirs in the flare’s light.
    }
lifeboat-story-feast-proposed = { -lifeboat-Who } proposes to eat the dead.
lifeboat-story-objected = { -lifeboat-Who } will not have it. It comes to blows!
lifeboat-story-feasted = The meal is dreadful, but it heals a wound for { $names }.
    .wasted = A dreadful meal, and nobody is the better for it.
lifeboat-story-feast-prevented = There will be no meal, and the card is discarded.
lifeboat-story-drank-courage = { -lifeboat-Who } takes a swig of liquid courage.
lifeboat-story-shared = { -lifeboat-Who } drinks with { FORM($target) }.
lifeboat-story-becalmed = Not a breath of wind. The boat stays where it is.
lifeboat-story-blown = The fair wind carries the boat on before anyone can steer.
lifeboat-story-compass = The compass gives { FORM($who) } { $count ->
        [one] one more card
       *[other] { $count } cards
    }.
lifeboat-story-steered = { -lifeboat-Who } steers{ $count ->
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
       *[false] { CAP($names) } falls overboard.
    }
    .many = { $weather ->
        [true] A wave sweeps { $names } overboard.
       *[false] { CAP($names) } fall overboard.
    }
lifeboat-story-washed-away = { -lifeboat-Who } loses { $cards } to the sea.
lifeboat-story-threw-preserver = { -lifeboat-Who } { $own ->
        [true] puts on the life preserver.
       *[false] throws the life preserver to { FORM($target) }.
    }
lifeboat-story-chummed = { -lifeboat-Who } throws chum into the water.
lifeboat-story-called-sharks = { -lifeboat-Who } calls up the sharks from the deep.
lifeboat-story-chum-spilled = Chum spills into the water and draws the sharks.
lifeboat-story-unhurt = { $preserver ->
        [true] Thanks to the life preserver, the fall does not hurt { FORM($who) }.
       *[false] { -lifeboat-Who } swims like a fish.
    }
lifeboat-story-hauled-in = { -lifeboat-Who } is hauled aboard, unconscious but alive.
lifeboat-story-lost = { $how ->
        [dead] The sea takes { FORM($who) }’s body.
        [waves] The waves close over { FORM($who) }, life preserver and all.
        [adrift] With no help from the boat, { FORM($who) } drifts away.
       *[drowned] { -lifeboat-Who } is unconscious in the water, and drowns.
    }
lifeboat-story-thirsty = { -lifeboat-Who } is thirsty ({ $causes }).
lifeboat-cause-named = named on the card
lifeboat-cause-rowed = from rowing
lifeboat-cause-fought = from fighting
lifeboat-cause-drunk = from the drink
lifeboat-cause-heat = from the heat
lifeboat-story-shaded = The parasol shades { FORM($who) }: one thirst less.
lifeboat-story-watered = { -lifeboat-Who } { $own ->
        [true] drinks some water.
       *[false] gives { FORM($target) } some water.
    }
lifeboat-story-poured = { -lifeboat-Who } { $own ->
        [true] gets out a water
       *[false] gets out a water for { FORM($target) }
    }. In this sun it takes a second one.
lifeboat-story-poured-back = One water is no use in this sun, so { FORM($who) } takes it back.
lifeboat-story-landing = The table has voted to reach land tonight.
lifeboat-story-ended = { $ending ->
        [all_dead] Nobody is left alive.
       *[land] Land!
    }
