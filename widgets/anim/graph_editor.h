// The edits that the anim graph view makes, and what is chosen in it. Each edit is one step of the document's undo
// stack.
#pragma once

#include "widgets/anim/shown_graph.h"
#include "widgets/workspace/parts.h"

#include <QObject>

#include <string>

namespace fl {

/// A node by its name, and inside a state machine one of its states or transitions.
struct GraphChoice {
    std::string node;
    std::uint32_t state = noIndex;
    std::uint32_t transition = noIndex;

    bool operator==(const GraphChoice&) const = default;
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
    /// During an edit that gives the chosen node this name.
    void rename(const std::string& name) { choice_.node = name; }

    /// Of the document's graph. `change` may refuse; the user is then told why.
    void edit(const QString& title, const std::function<Result<>(GraphDesc&)>& change);
    /// The same, with the index there of the chosen node.
    void editChosen(const QString& title, const std::function<Result<>(GraphDesc&, std::uint32_t)>& change);

    void addNode(const TypeDesc& type);
    void wire(std::uint32_t source, std::uint32_t node, std::size_t input);
    void addState();
    void addTransition(std::uint32_t from, std::uint32_t to);
    void removeChosen();

Q_SIGNALS:
    void choiceChanged();

private:
    GraphEditorParts parts_;
    std::unique_ptr<const ShownGraph> shown_;
    GraphChoice choice_;
};

} // namespace fl
