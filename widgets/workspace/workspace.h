// Owns the parts that the views share, and is the set of them all. It belongs to the GUI thread.
#pragma once

#include "widgets/workspace/anim_focus.h"
#include "widgets/workspace/document/document.h"
#include "widgets/workspace/document/scene_store.h"
#include "widgets/workspace/draw_focus.h"
#include "widgets/workspace/game_camera.h"
#include "widgets/workspace/jobs.h"
#include "widgets/workspace/navigation.h"
#include "widgets/workspace/notices.h"
#include "widgets/workspace/playhead.h"
#include "widgets/workspace/run/breakpoints.h"
#include "widgets/workspace/run/edit_delivery.h"
#include "widgets/workspace/run/opening.h"
#include "widgets/workspace/run/session.h"
#include "widgets/workspace/run/transport.h"
#include "widgets/workspace/selection.h"
#include "widgets/workspace/traces/inspected_trace.h"
#include "widgets/workspace/traces/playground_link.h"
#include "widgets/workspace/traces/sources.h"
#include "widgets/workspace/traces/trace_loader.h"
#include "widgets/workspace/view_choices.h"

namespace fl {

using AllParts = Parts<Playhead, Selection, Document, Transport, Session, Opening, EditDelivery, ViewChoices, Notices,
                       Navigation, Jobs, SceneStore, Breakpoints, TraceLoader, Sources, PlaygroundLink, InspectedTrace,
                       DrawFocus, AnimFocus, GameCamera>;

class Workspace : public AllParts, Pinned {
public:
    Workspace();

    /// Stopped, with everything that was asked for done and shown.
    [[nodiscard]] bool isSettled() const;
    /// From the signals of all parts.
    void disconnect(const QObject* receiver);

private:
    // A part's constructor may connect to those above it.
    Notices notices_;
    Navigation navigation_;
    Document document_;
    Breakpoints breakpoints_;
    Playhead playhead_;
    ViewChoices choices_{playhead_};
    Selection selection_{*this};
    Session session_{*this};
    Transport transport_{*this, hiddenJobs_};
    Opening opening_{*this, hiddenJobs_};
    EditDelivery edits_{*this};
    // Their work uses the parts above, so they end first.
    Jobs jobs_;
    Jobs hiddenJobs_;
    SceneStore store_{*this};
    TraceLoader traceLoader_{*this};
    Sources sources_{*this};
    PlaygroundLink playground_;
    InspectedTrace inspected_{traceLoader_.session(), playground_.session()};
    DrawFocus drawFocus_{*this, jobs_};
    GameCamera gameCamera_{*this};
    AnimFocus animFocus_{*this, jobs_};
};

} // namespace fl
