// What the user authored, apart from where the simulation has carried it. Every edit goes through the undo stack, and
// each do and undo gives a command for the engine.
#pragma once

#include "core/editing/command_log.h"
#include "core/editing/placing/ground_settler.h"
#include "core/model/rows/frame_record.h"

#include <QUndoStack>

namespace fl {

class ScenePatch;

/// The latest step of the undo stack, while nothing has been undone since.
struct LastEdit {
    QString title;
    std::vector<Command> commands;
    int gesture = 0;
};

class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(QObject* parent = nullptr);

    /// With a `lock`, every edit is refused for that reason.
    void reset(Scene scene, std::shared_ptr<const RecordContext> context, std::optional<Message> lock = {});
    [[nodiscard]] const std::optional<Message>& lock() const { return lock_; }
    [[nodiscard]] const std::optional<LastEdit>& lastEdit() const { return lastEdit_; }
    /// While the cursor is before some of the edits, value() gives these, and edits start from them.
    void setPastValues(PastValues values) { past_ = std::move(values); }
    [[nodiscard]] const Scene& scene() const { return scene_; }
    /// As it was opened, with the assets that it had then.
    [[nodiscard]] const std::shared_ptr<const Scene>& opened() const { return opened_; }
    [[nodiscard]] const std::shared_ptr<const Assets>& openedAssets() const { return context_->assets; }
    [[nodiscard]] QUndoStack& undoStack() { return undoStack_; }
    // Each of these needs a scene. The assets are those that it would open with, whatever more the engine keeps.
    [[nodiscard]] const TypeCatalog& types() const { return context_->types; }
    [[nodiscard]] const std::shared_ptr<const Assets>& assets() const { return assets_; }
    /// A copy that a file or a new engine can take, whatever mistakes its graphs have.
    [[nodiscard]] Scene sceneToStore() const;
    /// It is stored with the scene, and is no edit.
    void noteObserver(Vec3 eye, Vec3 target) { observer_ = {eye, target}; }

    /// Rises with each change to the scene, undoing included.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] bool isModified() const;
    /// The file has the scene as it was at that revision. With none, no file has it.
    void markSaved(std::optional<std::uint64_t> revision);

    /// Null if there is no such object.
    [[nodiscard]] const TypeDesc* typeOf(ObjectId object) const;
    /// The authored value, or the default.
    [[nodiscard]] Value value(ObjectId object, const PropertyDesc& property) const;

    /// Edits of one property that share a gesture, such as the steps of a drag, are undone as one. 0 is no gesture.
    [[nodiscard]] Result<> edit(ObjectId object, const std::string& property, const Value& value, int gesture = 0);
    /// All of them as one step, or none if one is refused.
    [[nodiscard]] Result<> edit(const QString& title, const std::vector<SetProperty>& changes, int gesture = 0);
    /// Whether the user has given it another value than it would have otherwise.
    [[nodiscard]] bool canRevert(ObjectId object, const PropertyDesc& property) const;
    /// Gives the property what it would have if the user had never set it, as one step. Each object must have it.
    void revert(const std::vector<ObjectId>& objects, const std::string& property);
    /// Any other edit, as one step. `make` works on a copy, which is taken only if it passes the scene's checks.
    [[nodiscard]] Result<> change(const QString& title, const std::function<Result<>(Scene&)>& make);

    /// Sends commands that keepCommands() takes, and makes them part of the scene, as one step. `cvars` are the
    /// engine's, for undoing it.
    void keep(const QString& title, std::vector<Command> commands, const CVars& cvars);
    /// Makes these the values that the scene starts with. The engine has them already, so it runs on.
    void keepCVars(std::span<const CVarWrite> writes);

    /// Takes its own assets again, with the cluster trees that they lacked, and gives the command for the engine.
    [[nodiscard]] Command completeAssets(std::shared_ptr<const Assets> assets);

    /// What the user holds a character's variable at. Changing it is a request().
    [[nodiscard]] std::optional<double> overrideOf(ObjectId character, const std::string& variable) const;
    /// As it was authored, with any problems. Null if the scene has none of that name.
    [[nodiscard]] std::shared_ptr<const GraphInfo> graph(std::string_view name) const;
    /// Replaces the graph of the same name. While that has problems, the engine keeps the last that had none.
    void editGraph(const QString& title, GraphDesc graph);
    /// Asks something of the running game, which the scene does not store. Undoing it sends `opposite`.
    void request(const QString& title, Command command, Command opposite);
    void requestAll(const QString& title, std::vector<Command> commands, std::vector<Command> opposites);
    [[nodiscard]] int newGesture() { return ++lastGesture_; }

    void followGround();

Q_SIGNALS:
    void edited(const fl::SetProperty& change);
    void graphEdited();
    void commanded(const fl::Command& command);
    /// After change(), or its undoing. Ids may name other objects than before.
    void restructured();
    /// After restructured().
    void assetsChanged();
    /// An edit was not made, because of lock().
    void refused();
    /// The revision, or whether it is saved.
    void changed();

private:
    class Edit;
    class Step;
    class Request;

    void bumpRevision();
    void push(std::unique_ptr<QUndoCommand> step, int gesture = 0);
    void adoptGraphs();
    void noteOverrides(const Command& command);

    [[nodiscard]] std::set<std::string> unsoundGraphs() const;
    [[nodiscard]] Result<std::shared_ptr<const Assets>> assetsFor(const Scene& edited) const;
    [[nodiscard]] ReplaceDefinitions definitionsCommand() const;
    void applyPatch(const ScenePatch& patch, std::shared_ptr<const Assets> assets);
    [[nodiscard]] Result<> editByChange(const QString& title, const std::vector<SetProperty>& changes);

    /// Checks them all, and sends each that is sound and not what the engine has, starting with `first`.
    void analyseGraphs(std::size_t first);

    Scene scene_;
    std::shared_ptr<const Scene> opened_;
    std::vector<std::shared_ptr<const GraphInfo>> graphs_;
    std::map<std::string, GraphDesc> runningGraphs_;
    std::shared_ptr<const RecordContext> context_;
    QUndoStack undoStack_;
    std::shared_ptr<const Assets> assets_;
    std::uint64_t revision_ = 0;
    int lastGesture_ = 0;
    std::optional<Message> lock_;
    std::optional<LastEdit> lastEdit_;
    std::optional<Viewpoint> observer_;
    GroundSettler settler_;
    std::map<std::pair<ObjectId, std::string>, double> overrides_;
    bool pushing_ = false;
    PastValues past_;
};

} // namespace fl
