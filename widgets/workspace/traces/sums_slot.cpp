#include "widgets/workspace/traces/sums_slot.h"

namespace fl {

void SumsSlot::request(const SumsRequest& wanted, bool keepChanging) {
    if ((asked_ && asked_->scope == wanted.scope && asked_->content == wanted.content) ||
        (keepChanging && job_.isBusy())) {
        return;
    }
    asked_ = {wanted.scope, wanted.content};
    const auto sum = [work = wanted.work](Job& job) {
        return std::make_shared<const SpanSums>(work(job.asProgress()));
    };
    job_.start(tr("Summing spans"), sum, [this, scope = wanted.scope](SpanSumsPtr sums) {
        sums_ = std::move(sums);
        scope_ = scope;
        Q_EMIT changed();
    });
}

} // namespace fl
