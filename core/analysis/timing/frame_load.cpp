#include "core/analysis/timing/frame_load.h"

#include "core/analysis/wording/task_wording.h"
#include "core/analysis/wording/wording.h"

namespace fl {

FrameLoad loadOf(const FrameTimes& ms) {
    FrameLoad load{
        {ThreadLoad{ms.game - ms.gameWait, ms.gameWait, ms.sync, ms.gameOverhead},
         {ms.render - ms.renderWait, ms.renderWait, ms.frame - ms.render - ms.renderOverhead, ms.renderOverhead},
         {ms.rhi, 0, ms.frame - ms.rhi}}};
    load.limiting =
        static_cast<Lane>(std::ranges::max_element(load.threads, {}, &ThreadLoad::busy) - load.threads.begin());
    return load;
}

Message explainLoad(const FrameRecord& record) {
    if (record.phasesDone == 0) {
        return say("Frame %1 has not begun.", record.index);
    }
    const FrameLoad load = loadOf(record.ms);
    const auto words = [](double milliseconds) { return durationWords(std::llround(milliseconds * 1e6)); };
    const auto other = [&](Lane lane) {
        const ThreadLoad& thread = load.threads[lane];
        return say("%1 worked %2 and waited %3", laneName(lane), words(thread.work),
                   words(thread.waitForTasks + thread.waitForThreads));
    };
    const ThreadLoad& limiting = load.threads[load.limiting];
    const Message others = say("%1; %2.", other(load.limiting == gameLane ? renderLane : gameLane),
                               other(load.limiting == rhiLane ? renderLane : rhiLane));
    const Message waited =
        load.limiting == gameLane && limiting.waitForThreads > 0
            ? say("%1 for tasks and %2 for rendering", words(limiting.waitForTasks), words(limiting.waitForThreads))
            : say("%1 for tasks", words(limiting.waitForTasks));
    const char* pattern = phrase("%1 limits frame %2: it worked %3 and waited %4. %5");
    if (!record.isFinal()) {
        pattern = phrase("So far %1 limits frame %2: it worked %3 and waited %4. %5");
    } else if (limiting.waitForThreads > limiting.busy()) {
        pattern = phrase("%1 mostly waits, but is the busiest in frame %2: it worked %3 and waited %4. %5");
    }
    Message sentence = say(pattern, laneName(load.limiting), record.index, words(limiting.work), waited, others);
    if (record.ms.clusters > record.ms.frame / 4) {
        return say("%1 Workers took %2 over clusters, which a GPU would draw.", sentence, words(record.ms.clusters));
    }
    const double overhead = record.ms.gameOverhead + record.ms.renderOverhead;
    if (overhead > record.ms.frame / 4) {
        return say("%1 FrameLens's own bookkeeping took %2.", sentence, words(overhead));
    }
    return sentence;
}

} // namespace fl
