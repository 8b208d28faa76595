# How questions are worded in any game. docs/questions.md explains these lists.

filler-words =
    a about actually am an and any anyone anything are as at be been being but by can could d did
    do does doing for from get gets getting got guy guys had happen happens has have he her here him his
    i if im in into is it its ive just let like ll m may me might my of ok okay on or our please pls re
    really s she should so some somebody someone something t that the their them then there these they
    this those to u ur us ve was we were what whats will with would you your allowed possible
    already because well exactly even also lol wanna gonna
weak-words =
    after again all another before cannot cant card cards doesn doesnt don dont else everyone game go
    goes how long many mean means more much must need no nobody not off one only other others out over
    own person play player players rule rules same still than too two up use want when where which
    while took take today make who whom whose why without won work works
topic-words =
    fight* fought combat* battl* brawl* scuffle* duel* scrap* clash* duke*
    attack* hit hits hitting punch* assault* beat* smack* whack* stab* strike*
    die dies died dying dead death* perish* killed croak* fatal* lethal* eliminat* deceased
    kill* murder* slay* execut*
    heal* cure* curing treat* medkit* medpack patch* bandag* restor* recover*
    win wins winning winner* won victor*
same-words =
    lose loses losing lost loser* defeat* fail* botch* blew
    tie ties tied draw equal* stalemate tiebreak*
    end ends ended ending finish* final*
    start* begin* began initial* setup
    two twice both second double pair 2
    three third 3
    four fourth 4 4th
    five 5
    several multiple
    player* people person* participant* dude* folks
    use uses used using activat* apply
    must mandatory compulsory oblig* required forced
    choos* chose* choice* pick* select* decid*
    show* peek* display*
    say* said tell* told talk* discuss* admit*
    pretend* lie lies lied lying bluff* cheat*
    promis* agree* deal* bargain* negotiat*
    order sequence*
    limit* max maximum cap
    abilit* power* skill* special perk*
    differ* versus vs
    surviv* alive live lives living
    stack* combin* cumulative
    refus* declin* reject*
    reus* reusable
    random* blind*
    shuffl* reshuffl*
    save* saving protect* prevent* stop* block*
    keep* kept retain*
    day days daily
    benefit* advantage* purpose upside*
    secret* hidden hide private*
    alone solo myself singlehanded*
    see sees seen look* view* visible know knows
    new another extra additional bonus
idioms =
    in a row = consecutively
    first aid = medkit
    med kit = medkit
    medical kit = medkit
    have to = must
    has to = must
    r?n* out = empty out
