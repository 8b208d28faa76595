talk-unmet = { $who } { -talk-verb(one: "has", you: "have") } not done as promised: “{ $to }, { $deed }.”
refusal-cannot-be-done = As things stand, the rules would not let that happen.
