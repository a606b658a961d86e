// A scheduler of its own, for the user to make tasks on and act on them. It is no part of any engine's state.
//
// Any thread may call it, and no call waits for a task. Requests are carried out in order by its game thread, between
// the tasks that it runs.
#pragma once

#include "core/model/rows/frame_record.h"
#include "core/tasks/scheduler.h"

#include <stop_token>

namespace fl {

class Playground : Pinned {
public:
    /// `refused` is called on any thread, and should only pass the news on.
    Playground(int workers, std::function<void(Message reason)> refused);
    /// Cuts running bodies short, and abandons the queued ones.
    ~Playground();

    /// Its name, cost, target, priority, prerequisites and hold are used. Tasks are numbered from 0 as they are made,
    /// and a task's id in the record is its number plus 1.
    void add(TaskRecipe task);
    /// An act that the task's state does not allow is refused, with the reason.
    void act(ActOnTask act);

    /// Threads finish the task that they are in, and then take no other.
    void setPaused(bool paused) { scheduler_.setPaused(paused); }
    /// While paused, lets one queued task run.
    void runOneTask();

    /// Everything so far, as one frame that ends now.
    [[nodiscard]] RecordPtr record() const;
    /// A request or a task is being carried out, or is about to be. If not, a record taken next has all that happened.
    [[nodiscard]] bool isBusy() const { return scheduler_.isBusy(); }

private:
    struct Made {
        TaskHandle handle;
        const char* name = nullptr;
    };

    void request(std::function<void()> work);
    void carryOut(ActOnTask act);

    std::function<void(Message)> refused_;
    std::shared_ptr<const RecordContext> context_;
    std::shared_ptr<Recording> recording_;
    Tick origin_ = now();
    std::stop_source stop_;
    Scheduler scheduler_;
    std::vector<Made> made_; ///< The game thread's.
    std::thread gameThread_;
};

} // namespace fl
