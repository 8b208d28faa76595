"""Every action, and the function that it runs. Its details are that function's arguments.

A page sends one with `do("NAME", ...)`, and the shell with `{do: "NAME", ...}`.
"""

from collections.abc import Callable
from functools import partial
from typing import Concatenate, TypeVar

from holdout_web.app import navigation, opening, still
from holdout_web.app.phone import Phone
from holdout_web.device.storage import Storage
from holdout_web.device.window import Window
from holdout_web.features.home import actions as home
from holdout_web.features.lessons import course
from holdout_web.features.library import actions as library
from holdout_web.features.linking import (
    arriving,
    as_guest,
    disclosures,
    leaving,
    meeting,
    permission,
    recovery,
    reports,
    room,
    servers,
    upkeep,
)
from holdout_web.features.play import hand_over, hints, menu, moves, scenes, talking, whispering
from holdout_web.features.reference import tools
from holdout_web.features.reference.state import Reference
from holdout_web.features.replay import actions as replay
from holdout_web.features.settings import actions as settings
from holdout_web.features.setup import actions as setup
from holdout_web.features.setup import packs, votes

S = TypeVar("S")
R = TypeVar("R")

UNSEEN = (
    "tick",
    "looked_back",
    "online",
    "link_report",
    "relay_state",
    "relay_call",
    "vault_report",
    "visit_read",
    "identify",
    "typed",
    "still",
    "frames",
)
"""Actions that are no reason to draw the page again unless they change something."""


def given(
    state: S, /, **functions: Callable[Concatenate[S, ...], R]
) -> dict[str, Callable[..., R]]:
    """These functions, each with the state that it works on and no other."""
    return {name: partial(function, state) for name, function in functions.items()}


def actions(phone: Phone) -> dict[str, Callable[..., None]]:
    return {
        "tick": lambda: None,  # Time has passed, and the loop sees to that at every event.
        **given(
            phone,
            start=navigation.start,
            address=navigation.follow_address,
            go=Phone.go,
            back=navigation.back,
            leave=navigation.leave,
            skip_shot=navigation.skip_shot,
            match_read=opening.resume_match,
            import_match=opening.import_match,
            compare_with_file=opening.compare_with_file,
            taken_elsewhere=navigation.yield_to_other_tab,
            table_taken=navigation.yield_table,
        ),
        **given(
            phone.device.window,
            panel=Window.open_panel,
            confirm=Window.confirm,
            ui=Window.set_ui,
            field=Window.type_in_field,
            peek=Window.peek,
            say=Window.say,
            hush=Window.hush,
            uncover=Window.uncover,
            looked_back=Window.come_into_sight,
            copied=Window.say_copied,
        ),
        **given(phone.device.storage, not_saved=Storage.note_failure),
        **given(
            phone.device,
            device=home.learn_of_device,
            update=home.update_now,
            retry_offline=home.retry_offline,
            install=home.install,
            language=settings.choose_language,
            setting=settings.change_setting,
            save_servers=servers.save_servers,
        ),
        **given(
            phone.library,
            open_match=library.open_match,
            identify=library.identify,
            delete_match=library.delete_match,
            forget_wins=library.forget_wins,
            export_rows=library.export_rows,
        ),
        **given(
            phone.setup,
            add_bot=setup.add_bot,
            typed=setup.keep_typed,
            remove_player=setup.remove_player,
            move_player=setup.move_player,
            sit_in=setup.sit_in,
            deal=setup.deal,
            rematch=setup.rematch,
            propose=votes.propose,
            raise_hand=votes.raise_hand,
            count_votes=votes.count_votes,
            custom=votes.change_custom,
            load_pack=packs.load_pack,
            take_pack=packs.take_pack,
            drop_pack=packs.drop_pack,
            export_pack=packs.export_pack,
        ),
        **given(
            phone.play,
            still=still.draw_still,
            moves=moves.make_moves,
            moves_soon=moves.make_moves_soon,
            table_move=moves.make_table_move,
            take_back=moves.take_back,
            talk=talking.say,
            say_nothing=talking.say_nothing,
            turn_to=talking.turn_to,
            send_text=talking.send_text,
            whisper=whispering.whisper,
            claim=hand_over.claim,
            look=hand_over.look,
            pin_key=hand_over.press_pin_key,
            put_down=hand_over.put_down,
            looked_away=hand_over.look_away,
            encore=scenes.encore,
            jump_to_end=scenes.jump_to_end,
            hint_read=hints.mark_read,
            start_timer=menu.start_timer,
            pause=menu.pause,
            forget_pin=menu.forget_pin,
            retry_rules=menu.go_on_after_fault,
        ),
        **given(phone.school, learn=course.begin_lesson, next_beat=course.next_beat),
        **given(
            phone.replays,
            replay=replay.replay_this_match,
            share_replay=replay.share,
            replay_step=replay.step,
            replay_seek=replay.seek,
            replay_viewer=replay.change_viewer,
        ),
        **given(
            phone.reference,
            explain=Reference.explain,
            clear_tool=tools.clear,
            add_to_history=tools.add_to_history,
        ),
        **given(
            phone.linking,
            link=meeting.let_phones_in,
            join=meeting.join,
            reconnect=meeting.reconnect,
            open_window=meeting.open_window,
            own_name=meeting.type_own_name,
            be_screen=meeting.be_a_screen,
            code_pasted=meeting.take_pasted_code,
            code_read=meeting.take_code,
            open_room=room.open_room,
            door=room.set_door,
            replace_link=room.replace_link,
            close_room=room.close_room,
            save_internet=room.save_internet,
            enter_room=arriving.enter,
            use_relays=arriving.use_relays,
            admit=meeting.admit,
            turn_away=meeting.turn_away,
            dismiss=leaving.dismiss,
            leave_table=leaving.leave_table,
            reseat=disclosures.reseat,
            export_match=disclosures.export_match,
            go_on_unasked=permission.go_on_unasked,
            answer_request=permission.answer_request,
            to_table=as_guest.go_to_table,
            to_lobby=as_guest.go_to_lobby,
            watch=as_guest.watch,
            claim_row=as_guest.claim_row,
            vote=as_guest.vote,
            answer_for=recovery.answer_for,
            reclaim=recovery.reclaim,
            succession=recovery.take_part_in_succession,
            online=upkeep.wake_links,
            link_report=reports.take_link_report,
            frames=reports.take_frames,
            relay_state=reports.take_relay_state,
            relay_call=reports.take_relay_call,
            vault_report=reports.take_vault_report,
            visit_read=reports.recall_visit,
        ),
    }
