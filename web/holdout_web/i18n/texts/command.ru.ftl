command-replay-holds = Проверено ходов: { $count }. Все они следуют из правил и раздачи.
command-fault-is-gone = Шаг, о котором этот отчёт, больше не даёт сбоя.
command-position-is-good = Позиция для игры «{ $game }» в порядке.
command-pack-is-good = Набор для игры «{ $game }» в порядке: { $sizes }.
refusal-this-is-a-save = Это сохранённая партия. Такие проверяет «holdout replay».
refusal-unknown-preset = Набора правил «{ $preset }» нет. Есть такие: { $known }.
refusal-unknown-bot = Бота «{ $bot }» нет. Есть такие: { $known }.
command-kit-written = Набор записан в { $file }, листов: { $n }. Откройте его в браузере и печатайте в масштабе 100%. Зерно: { $seed }, код для пульта: { $code }.
