#include "widgets/timeline/timeline_menus.h"

#include "widgets/common/questions.h"
#include "widgets/common/words.h"
#include "widgets/timeline/timeline_canvas.h"

#include <QMenu>

namespace fl {
namespace {

/// Of a group, its members'.
void changeLanesOf(TraceSession& session, const Track& track, const std::function<void(LaneChoice&)>& change) {
    session.changeLanes([&](LaneChoices& lanes) {
        for (const Track& lane : track.kind == TrackKind::Group ? std::span(track.members) : std::span(&track, 1)) {
            change(lanes[lane.key]);
        }
    });
}

void addMoveActions(QMenu& menu, TraceSession& session, const std::vector<Track>& tracks, const Track& track) {
    const std::ptrdiff_t place = &track - tracks.data();
    const std::ptrdiff_t past = place + 1 + (track.isFolded ? 0 : std::ssize(track.members));
    for (const bool down : {false, true}) {
        const std::ptrdiff_t beside = down ? past : place - 1;
        menu.addAction(down ? fl::TimelineCanvas::tr("Move the lane &down")
                            : fl::TimelineCanvas::tr("Move the lane &up"),
                       &session,
                       [&session, tracks, place, beside, down] {
                           session.changeLanes([&](LaneChoices& lanes) {
                               moveTrack(lanes, tracks, *(tracks.begin() + place), *(tracks.begin() + beside), down);
                           });
                       })
            ->setEnabled(beside >= 0 && beside < std::ssize(tracks));
    }
}

void addGroupActions(QMenu& menu, TraceSession& session, const std::vector<Track>& tracks, const Track& track) {
    const auto putIn = [&session, track](const QString& group) {
        changeLanesOf(session, track, [&group](LaneChoice& lane) {
            lane.group = group.toStdString();
            lane.isPinned = false;
        });
    };
    for (const Track& heading : tracks) {
        if (heading.kind == TrackKind::Group && heading.group != track.group) {
            menu.addAction(asMenuText(heading.group), &session, [putIn, name = toQt(heading.group)] { putIn(name); });
        }
    }
    menu.addSeparator();
    menu.addAction(fl::TimelineCanvas::tr("A &new group…"), &session,
                   [parent = menu.parentWidget()->parentWidget(), putIn] {
                       askForName(parent, fl::TimelineCanvas::tr("The group's name"), {}, putIn);
                   })
        ->setObjectName(QStringLiteral("newLaneGroup"));
    menu.addAction(fl::TimelineCanvas::tr("N&one"), &session, [putIn] { putIn({}); })->setEnabled(!track.group.empty());
}

} // namespace

void toggleFold(TraceSession& session, const Track& track) {
    session.changeLanes([&track](LaneChoices& lanes) { lanes[track.key].isFolded = !track.isFolded; });
}

void addLaneActions(QMenu& menu, TraceSession& session, const std::vector<Track>& tracks, const Track* track) {
    if (track != nullptr) {
        menu.addAction(track->isFolded ? fl::TimelineCanvas::tr("&Open the lane")
                                       : fl::TimelineCanvas::tr("&Fold the lane"),
                       &session, [&session, own = *track] { toggleFold(session, own); })
            ->setObjectName(QStringLiteral("foldLane"));
        menu.addAction(track->isPinned ? fl::TimelineCanvas::tr("Un&pin the lane")
                                       : fl::TimelineCanvas::tr("&Pin the lane to the top"),
                       &session,
                       [&session, own = *track] {
                           changeLanesOf(session, own, [&own](LaneChoice& lane) { lane.isPinned = !own.isPinned; });
                       })
            ->setObjectName(QStringLiteral("pinLane"));
        menu.addAction(fl::TimelineCanvas::tr("&Hide the lane"), &session,
                       [&session, own = *track] {
                           changeLanesOf(session, own, [](LaneChoice& lane) { lane.isHidden = true; });
                       })
            ->setObjectName(QStringLiteral("hideLane"));
        addMoveActions(menu, session, tracks, *track);
        addGroupActions(*menu.addMenu(fl::TimelineCanvas::tr("Put the lane in a &group")), session, tracks, *track);
        menu.addSeparator();
    }
    QMenu* hidden = menu.addMenu(fl::TimelineCanvas::tr("&Show a hidden lane"));
    for (const Track& lane : hiddenTracksOf(session)) {
        hidden->addAction(asMenuText(lane.title.toStdString()), &session, [&session, lane] {
            changeLanesOf(session, lane, [](LaneChoice& own) { own.isHidden = false; });
        });
    }
    hidden->setEnabled(!hidden->isEmpty());
    menu.addAction(fl::TimelineCanvas::tr("Fold a&ll threads"), &session, [&session, tracks] {
        session.changeLanes([&tracks](LaneChoices& lanes) {
            for (const Track& each : tracks) {
                if (each.kind == TrackKind::Thread && !each.isPinned) {
                    lanes[each.key].isFolded = true;
                }
            }
        });
    });
    menu.addAction(fl::TimelineCanvas::tr("R&eset the lanes"), &session,
                   [&session] {
                       // The counters that are shown stay.
                       session.changeLanes([](LaneChoices& lanes) {
                           for (auto& [key, lane] : lanes) {
                               lane = {.isHidden = key.starts_with(keyOfCounter("")) ? lane.isHidden : std::nullopt};
                           }
                       });
                   })
        ->setObjectName(QStringLiteral("resetLanes"));
}

void addBookmark(TraceSession& session, Nanoseconds time) {
    std::vector<Bookmark> bookmarks = session.bookmarks();
    bookmarks.push_back({time, session.timer().empty()
                                   ? fl::TimelineCanvas::tr("Bookmark %1").arg(countText(bookmarks.size() + 1))
                                   : nameText(session.timer())});
    session.setBookmarks(std::move(bookmarks));
}

void addBookmarkActionsAt(QMenu& menu, TraceSession& session, Nanoseconds time, TimeRange reach) {
    const std::vector<Bookmark>& all = session.bookmarks();
    const auto near = std::find_if(all.rbegin(), all.rend(), [reach](const Bookmark& each) {
        return each.time >= reach.start && each.time <= reach.end;
    });
    if (near == all.rend()) {
        menu.addAction(fl::TimelineCanvas::tr("Add a &bookmark here"), &session,
                       [&session, time] { addBookmark(session, time); });
        return;
    }
    const auto replace = [&session, at = near->time](const QString& name) {
        std::vector<Bookmark> bookmarks = session.bookmarks();
        std::erase_if(bookmarks, [at](const Bookmark& each) { return each.time == at; });
        if (!name.isEmpty()) {
            bookmarks.push_back({at, name});
        }
        session.setBookmarks(std::move(bookmarks));
    };
    menu.addAction(fl::TimelineCanvas::tr("Rename the &bookmark…"), &session,
                   [parent = menu.parentWidget(), name = near->name, replace] {
                       askForName(parent, fl::TimelineCanvas::tr("The bookmark's name"), name, replace);
                   });
    menu.addAction(fl::TimelineCanvas::tr("Re&move the bookmark"), &session, [replace] { replace({}); });
}

void listBookmarks(QMenu& menu, TraceSession& session) {
    constexpr qsizetype mostListed = 40;
    constexpr int widestName = 500;
    const auto add = [&](Nanoseconds time, const QString& name) {
        const QString text = menu.fontMetrics().elidedText(asMenuText(name.toStdString()), Qt::ElideRight, widestName);
        menu.addAction(text + u'\t' + durationText(time), &session, [&session, time] { session.goToTime(time); });
    };
    for (const Bookmark& bookmark : session.bookmarks()) {
        add(bookmark.time, bookmark.name);
    }
    if (menu.isEmpty()) {
        menu.addAction(fl::TimelineCanvas::tr("The key B in the timeline adds one"))->setEnabled(false);
    }
    menu.addSeparator();
    const qsizetype own = menu.actions().size();
    if (session.file() != nullptr && !session.file()->notes.empty()) {
        menu.addAction(fl::TimelineCanvas::tr("The game's, from this frame on. The Log panel has all"))
            ->setEnabled(false);
    }
    for (const TraceNote& note :
         session.file() != nullptr ? std::span(session.file()->notes) : std::span<const TraceNote>()) {
        if (note.kind == NoteKind::Bookmark && note.time >= session.frame().start &&
            menu.actions().size() < own + mostListed) {
            add(note.time, toQt(note.text));
        }
    }
}

} // namespace fl
