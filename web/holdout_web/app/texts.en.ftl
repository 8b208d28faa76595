boot-loading = Getting the game ready…
boot-failed = The game could not start. The first start needs a connection and a recent browser. Your saved games are safe.
boot-needs-script = Holdout needs JavaScript.
something-broke = Something went wrong in the app. Your game is safe.
page-broke = This screen could not be shown. The game itself is safe.
instruction = What to do
storage-full = The device is full, so new moves are not being saved. Free some space.
storage-refused = The browser does not let the app save, so new moves will be lost if the page closes.
