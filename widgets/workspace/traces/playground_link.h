// The GUI thread's side of the task playground. Its threads start with the first task, and it polls them only while
// they have something to do.
#pragma once

#include "core/model/commands/task_recipe.h"
#include "widgets/workspace/traces/trace_session.h"

#include <QTimer>

namespace fl {

class Playground;

class PlaygroundLink : public QObject {
    Q_OBJECT

public:
    static constexpr int workers = 2;

    PlaygroundLink();
    ~PlaygroundLink() override;

    /// Its trace has the tasks in the order in which they were made.
    [[nodiscard]] TraceSession& session() { return session_; }
    [[nodiscard]] const std::vector<TaskRecipe>& recipes() const { return recipes_; }
    /// All that was asked for has been done, and is in the trace.
    [[nodiscard]] bool isSettled() const { return !poll_.isActive(); }

    void add(TaskRecipe task);
    void act(ActOnTask act);
    [[nodiscard]] bool isPaused() const { return paused_; }
    void setPaused(bool paused);
    void runOneTask();
    /// Forgets every task. A running one is cut short.
    void clear();

Q_SIGNALS:
    void refused(const QString& reason);

private:
    /// Starts it if need be, and starts polling.
    Playground& wake();
    void pull();

    TraceSession session_;
    std::vector<TaskRecipe> recipes_;
    bool paused_ = false;
    QTimer poll_;
    std::unique_ptr<Playground> playground_;
};

} // namespace fl
