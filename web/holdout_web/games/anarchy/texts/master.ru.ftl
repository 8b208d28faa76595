## A human master's overview, stand-in and real dice

anarchy-to-the-desk = К пульту ведущего
anarchy-overview = У кого что
    .all = В живых: { $n }
    .food = Плохо с едой: { $n }
    .health = Нездоровы: { $n }
    .need = Потребность не выполнена: { $n }
    .hungry = голодает
    .met = Потребность выполнена:
    .unmet = Потребность не выполнена:
anarchy-act-for = Ходить за этого игрока
    .about = Если у него нет телефона. Об этом узнают все.
    .asked = Ждут ответа, а { $who } без телефона.
    .now = Ответить
anarchy-acting = Вы ходите за { CASE($who, "acc") }
    .plain = Вы ходите за игрока: { $who }
    .stop = К пульту
anarchy-real-dice = Настоящие кости
anarchy-question-dice = { $where ->
        [bank] Кости: { $who } ведёт налёт
       *[other] Кости: { $who } и { $whom }
    }
anarchy-enter-dice =
    .all = Пусть бросит приложение
    .rest = Остальные бросит приложение
    .done = Посчитать
    .die = Выпало { $n }
    .erase = Стереть последнюю кость
anarchy-story-master-acts-for = Ведущий ходит за { CASE($who, "acc") }.
    .plain = { $who } { VERB($who, "ходит", "ходите") } через ведущего.
anarchy-story-master-takes-dice = Теперь кости бросают по-настоящему, при ведущем.
anarchy-story-master-leaves-dice = Кости снова бросает приложение.
anarchy-refusal-not-the-dice = На кости бывает от 1 до 6, а костей в этом бою: { $limit }.
