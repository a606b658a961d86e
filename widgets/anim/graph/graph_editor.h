// The edits that the anim graph view makes, and what is chosen in it. Each edit is one step of the document's undo
// stack.
#pragma once

#include "widgets/anim/graph/shown_graph.h"
#include "widgets/editor/forms/bound.h"
#include "widgets/workspace/parts.h"

#include <QObject>

#include <set>
#include <string>

namespace fl {

/// A node by its name, and inside a state machine one of its states or transitions.
struct GraphChoice {
    std::string node;
    std::uint32_t state = noIndex;
    std::uint32_t transition = noIndex;

    bool operator==(const GraphChoice&) const = default;
};

/// A node's output, or one of its inputs.
struct NodePort {
    std::uint32_t node = noIndex;
    std::optional<std::size_t> input; ///< None for the node's output.
};

using GraphEditorParts = Parts<Document, Notices>;

class GraphEditor : public QObject {
    Q_OBJECT

public:
    GraphEditor(const GraphEditorParts& parts, QObject* parent) : QObject(parent), parts_(parts) {}

    [[nodiscard]] const GraphEditorParts& parts() const { return parts_; }
    /// Null while there is no character.
    [[nodiscard]] const ShownGraph* shown() const { return shown_.get(); }
    void setShown(std::unique_ptr<const ShownGraph> shown);

    [[nodiscard]] const GraphChoice& choice() const { return choice_; }
    /// Its index in the graph that is shown, or noIndex.
    [[nodiscard]] std::uint32_t chosenNode() const;
    void choose(GraphChoice choice);
    void chooseNode(std::uint32_t node);
    /// With the chosen one. The form is of that one, and moving, copying and removing are of them all.
    [[nodiscard]] std::set<std::uint32_t> selectedNodes() const;
    void selectNodes(const std::set<std::uint32_t>& nodes);
    /// During an edit that gives the chosen node this name.
    void rename(const std::string& name) { choice_.node = name; }

    /// Of the document's graph. `change` may refuse; the user is then told why.
    void edit(const QString& title, const std::function<Result<>(GraphDesc&)>& change);
    /// For a form. An edit that leaves a new mistake in the graph is kept, and answered with that mistake.
    [[nodiscard]] Bound<GraphDesc> bound(const QString& title);
    /// The same as edit(), with the index there of the chosen node.
    void editChosen(const QString& title, const std::function<Result<>(GraphDesc&, std::uint32_t)>& change);

    /// Opens a search for a node, at a point of the screen. The new one stands at `place`, and is wired to `port`.
    void offerNodes(QWidget* parent, QPoint at, QPointF place, const NodePort& port = {});
    void moveNodes(QPointF by);
    void layOut();
    void copyNodes();
    void pasteNodes(QPointF place);
    void wire(std::uint32_t source, std::uint32_t node, std::size_t input);
    /// Opens a search for the clip that a new state plays, if any.
    void offerStates(QWidget* parent, QPoint at);
    void addTransition(std::uint32_t from, std::uint32_t to);
    void removeChosen();

Q_SIGNALS:
    void choiceChanged();
    /// Before the document changes.
    void aboutToEdit();

private:
    [[nodiscard]] Result<> tryEdit(const QString& title, const std::function<Result<>(GraphDesc&)>& change);
    /// `choice` is a type's name, or a clip's after a "/".
    std::uint32_t addChosen(GraphDesc& graph, const std::string& choice) const;
    void addNode(const std::string& choice, QPointF place, const NodePort& port);
    void addState(const std::string& choice);
    [[nodiscard]] std::vector<PickItem> playerItems(const QString& heading, std::vector<PickItem> before) const;

    GraphEditorParts parts_;
    std::unique_ptr<const ShownGraph> shown_;
    GraphChoice choice_;
    std::set<std::string> alsoSelected_;
};

} // namespace fl
