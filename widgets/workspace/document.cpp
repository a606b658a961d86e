#include "widgets/workspace/document.h"

#include "core/base/text.h"
#include "core/model/scene_query.h"
#include "widgets/common/words.h"

namespace fl {

/// Holds the values that are not in the scene: the new ones before it is done, and the old ones after.
class Document::Edit : public QUndoCommand {
public:
    struct Change {
        ObjectId object;
        const PropertyDesc* property = nullptr;
        Value before;
        std::optional<Value> other;
    };

    Edit(Document& document, const QString& title, std::vector<Change> changes, int gesture)
        : QUndoCommand(title), document_(document), changes_(std::move(changes)), gesture_(gesture) {}

    void redo() override { swap(); }
    void undo() override { swap(); }
    [[nodiscard]] int id() const override { return gesture_ != 0 ? gesture_ : -1; }

    bool mergeWith(const QUndoCommand* command) override {
        const auto target = [](const Change& change) { return std::pair(change.object, change.property); };
        if (!std::ranges::equal(changes_, static_cast<const Edit*>(command)->changes_, {}, target, target)) {
            return false;
        }
        // A gesture that has come back to where it began leaves no trace.
        if (changesNothing(changes_, [this](const Change& change) { return valueOf(change); })) {
            for (const Change& change : changes_) {
                exchangeStoredValue(document_.scene_, change.object, change.property->name, change.other);
            }
            setObsolete(true);
        }
        return true;
    }

    template <class After>
    static bool changesNothing(const std::vector<Change>& changes, After after) {
        return std::ranges::all_of(changes, [&](const Change& change) { return after(change) == change.before; });
    }

private:
    [[nodiscard]] Value valueOf(const Change& change) const { return document_.value(change.object, *change.property); }

    void swap() {
        for (Change& change : changes_) {
            const Value old = valueOf(change);
            change.other =
                exchangeStoredValue(document_.scene_, change.object, change.property->name, std::move(change.other));
            if (Value now = valueOf(change); now != old) {
                Q_EMIT document_.edited({change.object, change.property->name, std::move(now)});
            }
        }
    }

    Document& document_;
    std::vector<Change> changes_;
    int gesture_;
};

class Document::Step : public QUndoCommand {
public:
    Step(const QString& title, std::function<void()> forth, std::function<void()> back)
        : QUndoCommand(title), forth_(std::move(forth)), back_(std::move(back)) {}

    void redo() override { forth_(); }
    void undo() override { back_(); }

private:
    std::function<void()> forth_;
    std::function<void()> back_;
};

void Document::reset(Scene scene, std::shared_ptr<const RecordContext> context) {
    undoStack_.clear();
    scene_ = std::move(scene);
    context_ = std::move(context);
    runningGraphs_ = scene_.graphs;
    analyseGraphs(0);
}

void Document::analyseGraphs(std::size_t first) {
    graphs_.resize(scene_.graphs.size());
    for (std::size_t step = 0; step < graphs_.size(); ++step) {
        const std::size_t index = (first + step) % graphs_.size();
        const GraphDesc& graph = scene_.graphs[index];
        graphs_[index] =
            std::make_shared<const GraphInfo>(analyseGraph(graph, context_->types, *context_->assets, scene_.graphs));
        if (graphs_[index]->problems.empty() && graph != runningGraphs_[index]) {
            runningGraphs_[index] = graph;
            Q_EMIT commanded(ReplaceGraph{std::make_shared<const GraphDesc>(graph)});
        }
    }
}

std::shared_ptr<const GraphInfo> Document::graph(std::string_view name) const {
    const std::uint32_t index = indexOfName(scene_.graphs, name);
    return index != noIndex ? graphs_[index] : nullptr;
}

void Document::editGraph(const QString& title, GraphDesc graph) {
    const std::uint32_t index = indexOfName(scene_.graphs, graph.name);
    if (index == noIndex || graph == scene_.graphs[index]) {
        return;
    }
    const auto becomes = [this, index](GraphDesc desc) {
        return [this, index, desc = std::move(desc)] {
            scene_.graphs[index] = desc;
            analyseGraphs(index);
            Q_EMIT graphEdited();
        };
    };
    undoStack_.push(new Step(title, becomes(std::move(graph)), becomes(scene_.graphs[index])));
}

void Document::request(const QString& title, Command command, Command opposite) {
    const auto sends = [this](Command sent) { return [this, sent = std::move(sent)] { Q_EMIT commanded(sent); }; };
    undoStack_.push(new Step(title, sends(std::move(command)), sends(std::move(opposite))));
}

const TypeDesc* Document::typeOf(ObjectId object) const {
    const ComponentDesc* component = findComponent(scene_, object);
    return component != nullptr ? &context_->types.components[indexOfName(context_->types.components, component->type)]
                                : nullptr;
}

Value Document::value(ObjectId object, const PropertyDesc& property) const {
    return authoredValue(scene_, object, property.name).value_or(property.defaultValue);
}

Result<> Document::edit(ObjectId object, const std::string& property, const Value& value, int gesture) {
    const std::string path = typeOf(object) != nullptr ? objectPath(scene_, object) : std::string();
    return edit(tr("Set %1 of %2").arg(toQt(property), toQt(path).simplified()), {{object, property, value}}, gesture);
}

Result<> Document::edit(const QString& title, const std::vector<SetProperty>& changes, int gesture) {
    std::vector<Edit::Change> checked;
    for (const SetProperty& change : changes) {
        const TypeDesc* type = typeOf(change.object);
        if (type == nullptr) {
            return fail(say("The scene has no such object."));
        }
        Result<> added = type->require(change.property).and_then([&](const PropertyDesc* desc) {
            checked.push_back({change.object, desc, value(change.object, *desc), change.value});
            return checkValue(*desc, change.value, *context_->assets);
        });
        if (!added) {
            return added;
        }
    }
    if (!Edit::changesNothing(checked, [](const Edit::Change& change) { return change.other; })) {
        undoStack_.push(new Edit(*this, title, std::move(checked), gesture));
    }
    return {};
}

} // namespace fl
