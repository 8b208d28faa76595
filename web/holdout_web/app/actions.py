"""Every action, and the function that it runs. Its details are that function's arguments.

A page sends one with `do(function, ...)`, or from a lower layer with `do(Requests.NAME, ...)`. The
shell sends those that are listed by keyword, as `{do: "NAME", ...}`.
"""

from collections.abc import Callable

from holdout_web.app import migrations, navigation, opening, still
from holdout_web.app.phone import Phone
from holdout_web.app.wiring import given, serves
from holdout_web.device.storage import Storage
from holdout_web.device.window import Window
from holdout_web.features.home import actions as home
from holdout_web.features.lessons import course
from holdout_web.features.library import actions as library
from holdout_web.features.linking import (
    arriving,
    as_guest,
    disclosures,
    inviting,
    leaving,
    meeting,
    permission,
    recovery,
    reports,
    room,
    seat_changes,
    servers,
    upkeep,
)
from holdout_web.features.play import hand_over, hints, menu, moves, scenes, talking, whispering
from holdout_web.features.reference import tools
from holdout_web.features.reference.state import Reference
from holdout_web.features.replay import actions as replay
from holdout_web.features.settings import actions as settings
from holdout_web.features.setup import actions as setup
from holdout_web.features.setup import name_list, packs, votes
from holdout_web.ui.requests import Requests

UNSEEN = (
    "tick",
    "looked_back",
    "online",
    "link_report",
    "relay_state",
    "relay_call",
    "crypto_report",
    "recall_visit",
    "identify",
    "keep_typed",
    "still",
    "frames",
)
"""Actions that are no reason to draw the page again unless they change something."""


def actions(phone: Phone) -> dict[str, Callable[..., None]]:
    return {
        "tick": lambda: None,  # Time has passed, and the loop sees to that at every event.
        **given(
            phone,
            serves(Requests.go, Phone.go),
            serves(Requests.back, navigation.back),
            serves(Requests.leave, navigation.leave),
            serves(Requests.skip_scene, navigation.skip_scene),
            serves(Requests.match_read, opening.resume_match),
            serves(Requests.import_match, opening.import_match),
            opening.compare_with_file,
            migrations.identify,
            start=navigation.start,
            address=navigation.follow_address,
            taken_elsewhere=navigation.yield_to_other_tab,
            table_taken=navigation.yield_table,
        ),
        **given(
            phone.device.window,
            serves(Requests.panel, Window.open_panel),
            Window.confirm,
            serves(Requests.ui, Window.set_ui),
            serves(Requests.field, Window.type_in_field),
            serves(Requests.peek, Window.peek),
            serves(Requests.say, Window.say),
            Window.hush,
            serves(Requests.uncover, Window.uncover),
            looked_back=Window.come_into_sight,
            copied=Window.say_copied,
        ),
        **given(phone.device.storage, not_saved=Storage.note_failure),
        **given(
            phone.device,
            home.update_now,
            home.retry_offline,
            home.install,
            settings.choose_language,
            serves(Requests.setting, settings.change_setting),
            servers.save_servers,
            device=home.learn_of_device,
        ),
        **given(
            phone.library,
            library.open_match,
            library.delete_match,
            library.forget_wins,
            library.remove_result,
            library.export_rows,
        ),
        **given(
            phone.setup,
            setup.add_bot,
            setup.add_master,
            setup.keep_typed,
            setup.remove_player,
            setup.move_player,
            setup.sit_in,
            setup.deal,
            serves(Requests.rematch, setup.rematch),
            name_list.open_name_list,
            name_list.type_name_list,
            name_list.load_name_list,
            name_list.take_name_list,
            votes.propose,
            votes.vote,
            votes.raise_hand,
            votes.withdraw_vote,
            votes.return_to_vote,
            votes.count_votes,
            votes.change_custom,
            packs.load_pack,
            packs.take_pack,
            packs.drop_pack,
            packs.export_pack,
        ),
        **given(
            phone.play,
            serves(Requests.moves, moves.make_moves),
            serves(Requests.moves_soon, moves.make_moves_soon),
            moves.make_table_move,
            moves.take_back,
            talking.say_word,
            talking.say_nothing,
            talking.turn_to,
            talking.send_text,
            whispering.whisper,
            serves(Requests.claim, hand_over.claim),
            hand_over.look,
            hand_over.press_pin_key,
            serves(Requests.put_down, hand_over.put_down),
            scenes.encore,
            serves(Requests.jump_to_end, scenes.jump_to_end),
            hints.mark_hint_read,
            serves(Requests.start_timer, menu.start_timer),
            serves(Requests.print_match, menu.print_match),
            menu.pause,
            menu.forget_pin,
            menu.go_on_after_fault,
            still=still.draw_still,
            looked_away=hand_over.look_away,
        ),
        **given(
            phone.tutorials,
            serves(Requests.learn, course.begin_lesson),
            course.next_beat,
        ),
        **given(
            phone.replays,
            serves(Requests.replay, replay.replay_this_match),
            serves(Requests.share_replay, replay.share),
            replay.step_replay,
            replay.seek_replay,
            replay.change_viewer,
        ),
        **given(
            phone.reference,
            serves(Requests.explain, Reference.explain),
            serves(Requests.clear_tool, tools.clear),
            serves(Requests.add_to_history, tools.add_to_history),
        ),
        **given(
            phone.linking,
            serves(Requests.invite, inviting.invite),
            inviting.invite_by_link,
            serves(Requests.link, meeting.let_phones_in),
            serves(Requests.join, meeting.join),
            meeting.reconnect,
            serves(Requests.open_window, meeting.open_window),
            meeting.type_own_name,
            meeting.be_screen,
            meeting.take_pasted_code,
            room.open_room,
            room.set_door,
            room.replace_link,
            room.close_room,
            room.save_internet,
            arriving.enter_room,
            arriving.use_relays,
            meeting.admit,
            meeting.turn_away,
            leaving.dismiss,
            serves(Requests.leave_table, leaving.leave_table),
            serves(Requests.reseat, seat_changes.reseat),
            serves(Requests.give_seats, seat_changes.give_seats),
            seat_changes.leave_to_bot,
            serves(Requests.export_match, disclosures.export_match),
            permission.go_on_unasked,
            permission.answer_request,
            as_guest.go_to_table,
            serves(Requests.to_lobby, as_guest.go_to_lobby),
            as_guest.watch,
            as_guest.claim_row,
            recovery.answer_for,
            recovery.reclaim,
            recovery.take_part_in_election,
            as_guest.recall_visit,
            code_read=meeting.take_code,
            online=upkeep.wake_links,
            link_report=reports.take_link_report,
            frames=reports.take_frames,
            relay_state=reports.take_relay_state,
            relay_call=reports.take_relay_call,
            crypto_report=reports.take_crypto_report,
        ),
    }
