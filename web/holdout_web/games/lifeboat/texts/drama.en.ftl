lifeboat-shot-you = you
lifeboat-shot-role = { $mine ->
        [true] You are { FORM($who) }.
       *[false] { $player } is { FORM($who) }.
    }
lifeboat-shot-size = strength, and wounds to faint
lifeboat-shot-survival = points for reaching land
lifeboat-shot-ability =
    .lauren = Your jewels score double.
    .stephen = Your paintings score double.
    .captain = Your cash scores double.
    .mate = No tricks: you are simply the biggest.
    .wong = Whenever someone else drinks, you may drink with them for free.
    .frenchy = You are a fine swimmer: falling in does not wound you.
    .harter = You keep a medical kit after using it.
    .kid = You can steal a closed card, with no fight.
lifeboat-shot-loyalties = Your two secrets.
    .note = You score if your friend reaches land, and if your enemy does not.
    .own-friend = You are your own friend: reaching land scores twice. You score too if your enemy dies.
    .both = Your friend is also your enemy, so you score whether they live or die.
    .psychopath = You are your own enemy, a psychopath. { $own ->
            [true] You score for living, as your own friend, and for everyone else
           *[false] You score not for living, but if your friend lives, and for everyone else
        } who dies{ $drowned ->
            [true] { "" }
           *[false] { " " }and stays in the boat
        }{ $alive ->
            [true] . Deaths count only if you live.
           *[false] .
        }
lifeboat-shot-friend = Friend
lifeboat-shot-enemy = Enemy

## The night

lifeboat-shot-another-card = And now the second card.
lifeboat-shot-card-gull = { $gull ->
        [1] A gull
        [0] An empty sky
       *[other] A gull leaves
    }
lifeboat-shot-card-overboard = Overboard
lifeboat-shot-card-thirst = Thirst
lifeboat-shot-card-nobody = nobody
lifeboat-shot-thirst = { CAP($names) } { -lifeboat-verb(one: "is", many: "are") } thirsty.
lifeboat-shot-betrayal = { CAP(FORM($who)) } break{ -lifeboat-s } a promise to { FORM($target) }.
    .note = “{ CAP($deed) }.”
lifeboat-shot-faint = { CAP($names) } pass out.
lifeboat-shot-own-death = { $mine ->
        [true] You are dead.
       *[false] { $player }, your voyage is over.
    }
    .note = You can still win: points are counted for the dead too.

## Headlines for three people or more

lifeboat-shot-many-fight = { $tie ->
        [true] A tie, so { lifeboat-shot-many-fight.side } holds!
       *[false] { CAP(lifeboat-shot-many-fight.side) } wins!
    }
    .side = { $yours ->
            [true] your
           *[false] { FORM($who) }’s
        } side
lifeboat-shot-many-fed = A dreadful meal, but it heals.
lifeboat-shot-many-fall = { $everyone ->
        [true] Everyone overboard!
       *[false] { $count } overboard!
    }
lifeboat-shot-many-soaked = The sea takes its toll.
lifeboat-shot-many-bitten = Sharks!
lifeboat-shot-many-thirsty = { $hurt ->
        [true] Thirst takes its toll.
       *[false] { $everyone ->
            [true] Everyone is thirsty.
           *[false] { $count } are thirsty.
        }
    }

## The end

lifeboat-shot-survivors = { $all ->
        [true] Everyone lives to see it.
       *[false] { $count ->
            [1] Only one lives to see it.
           *[other] { $count } live to see it.
        }
    }
lifeboat-shot-place = { $place ->
        [1] First
        [2] Second
        [3] Third
        [4] Fourth
        [5] Fifth
        [6] Sixth
        [7] Seventh
       *[8] Eighth
    } place
lifeboat-shot-reckoning = { $place }: { $player }, { FORM($who) }, with { $score ->
        [one] 1 point
       *[other] { $score } points
    }.
lifeboat-shot-lived = lived
lifeboat-shot-died = died
lifeboat-shot-psychopath = { $count ->
        [0] psychopath
       *[other] { $count } dead
    }
lifeboat-shot-no-treasure = No treasure
lifeboat-shot-victory = The voyage is over
