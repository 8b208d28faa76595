talk-unmet = { $who } не выполняет{ -talk-e } обещанного: «{ $to }, { $deed }».
refusal-cannot-be-done = Сейчас правила этого всё равно не позволят.
