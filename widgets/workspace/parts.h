// The parts of the workspace that something depends on. It names them, and can reach no others:
//
//     using WhyViewParts = Parts<Playhead, Selection, Document>;
//
// Any set of parts converts to a smaller one, so a view hands its own to its children, and the workspace is all of
// them. A set is a few pointers, and often a temporary: a member or a lambda keeps a copy, never a reference.
#pragma once

#include <tuple>
#include <type_traits>

namespace fl {

class AnimFocus;
class Breakpoints;
class Document;
class DrawFocus;
class EditDelivery;
class GameCamera;
class InspectedTrace;
class Jobs;
class Navigation;
class Notices;
class Opening;
class PlaygroundLink;
class Playhead;
class SceneStore;
class Selection;
class Session;
class Sources;
class TraceLoader;
class Transport;
class ViewChoices;

template <class... Wanted>
class Parts {
public:
    explicit Parts(Wanted&... parts) : parts_(&parts...) {}
    template <class... More>
    // NOLINTNEXTLINE(google-explicit-constructor): a view is simply given the workspace.
    Parts(const Parts<More...>& more) : parts_(&more.template get<Wanted>()...) {}

    template <class Part>
    [[nodiscard]] Part& get() const {
        static_assert((std::is_same_v<Part, Wanted> || ...), "Add this part to the list of those that are wanted.");
        return *std::get<Part*>(parts_);
    }

    [[nodiscard]] Playhead& playhead() const { return get<Playhead>(); }
    [[nodiscard]] Selection& selection() const { return get<Selection>(); }
    [[nodiscard]] Document& document() const { return get<Document>(); }
    [[nodiscard]] Transport& transport() const { return get<Transport>(); }
    [[nodiscard]] Session& session() const { return get<Session>(); }
    [[nodiscard]] Opening& opening() const { return get<Opening>(); }
    [[nodiscard]] EditDelivery& edits() const { return get<EditDelivery>(); }
    [[nodiscard]] ViewChoices& choices() const { return get<ViewChoices>(); }
    [[nodiscard]] Notices& notices() const { return get<Notices>(); }
    [[nodiscard]] Navigation& navigation() const { return get<Navigation>(); }
    [[nodiscard]] Jobs& jobs() const { return get<Jobs>(); }
    [[nodiscard]] SceneStore& store() const { return get<SceneStore>(); }
    [[nodiscard]] Breakpoints& breakpoints() const { return get<Breakpoints>(); }
    [[nodiscard]] TraceLoader& traceLoader() const { return get<TraceLoader>(); }
    [[nodiscard]] Sources& sources() const { return get<Sources>(); }
    [[nodiscard]] PlaygroundLink& playground() const { return get<PlaygroundLink>(); }
    [[nodiscard]] InspectedTrace& inspected() const { return get<InspectedTrace>(); }
    [[nodiscard]] DrawFocus& drawFocus() const { return get<DrawFocus>(); }
    [[nodiscard]] AnimFocus& animFocus() const { return get<AnimFocus>(); }
    [[nodiscard]] GameCamera& gameCamera() const { return get<GameCamera>(); }

private:
    std::tuple<Wanted*...> parts_;
};

} // namespace fl
