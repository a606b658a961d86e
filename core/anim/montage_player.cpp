#include "core/anim/montage_player.h"

#include "core/model/events/events.h"

namespace fl {

void MontagePlayer::record(const MontageRow& row, MontageStep step) const {
    emit(component_, AnimMontageStepped{.montage = row.montage, .section = row.section, .step = step});
}

void MontagePlayer::fadeOut(Playing& playing, float seconds, bool interrupted) const {
    playing.blendLeft = playing.row.isFading ? std::min(playing.blendLeft, seconds) : seconds;
    if (!std::exchange(playing.row.isFading, true) && interrupted) {
        playing.row.wasInterrupted = true;
        record(playing.row, MontageStep::Interrupted);
    }
}

void MontagePlayer::play(std::uint32_t montage, std::uint32_t section) {
    const Montage& started = assets_->montages[montage];
    for (Playing& each : playing_) {
        if (assets_->montages[each.row.montage].slot == started.slot) {
            fadeOut(each, started.blendIn, true);
        }
    }
    if (playing_.size() == mostPlaying) {
        record(playing_.front().row, MontageStep::Ended);
        playing_.erase(playing_.begin());
    }
    playing_.push_back({{montage, section, started.sections[section].start}, started.blendIn});
    record(playing_.back().row, MontageStep::Started);
}

void MontagePlayer::stop(std::uint32_t montage) {
    for (Playing& each : playing_) {
        if (each.row.montage == montage) {
            fadeOut(each, assets_->montages[montage].blendOut, true);
        }
    }
}

void MontagePlayer::takeAssets(const Assets& assets) {
    assets_ = &assets;
    for (const Playing& each : playing_) {
        if (assets.montages[each.row.montage].name.ends_with(supersededSuffix)) {
            stop(each.row.montage);
        }
    }
}

float MontagePlayer::sectionEnd(const MontageRow& row) const {
    const Montage& montage = assets_->montages[row.montage];
    if (row.section + 1 < montage.sections.size()) {
        return montage.sections[row.section + 1].start;
    }
    return (*assets_)[montage.clip].duration;
}

RootDelta MontagePlayer::advancePosition(Playing& playing, float deltaTime, UpdateOutput& output) const {
    MontageRow& row = playing.row;
    const Montage& montage = assets_->montages[row.montage];
    // Unless it is interrupted, a montage fires all its notifies, also where a long step takes it through its whole
    // fade.
    const float weight = row.wasInterrupted ? row.weight : std::max(row.weight, leastNotifyWeight);
    playing.step = 0;
    RootDelta travel;
    for (float left = deltaTime;;) {
        const float from = row.time;
        const float end = sectionEnd(row);
        row.time = std::min(from + left, end);
        output.addNotifies(*assets_, montage.clip, from, row.time, 0, weight);
        travel.add(extractRootMotion(*assets_, montage.clip, output.root, from, row.time));
        playing.step += row.time - from;
        left -= row.time - from;
        const std::uint32_t next = montage.sections[row.section].next;
        if (row.time < end || next == noIndex) {
            return travel;
        }
        row.section = next;
        row.time = montage.sections[next].start;
        left = std::max(left, 0.0F);
        record(row, MontageStep::EnteredSection);
    }
}

void MontagePlayer::advance(float deltaTime, RootMotion mode, UpdateOutput& output) {
    for (Playing& each : playing_) {
        MontageRow& row = each.row;
        const Montage& montage = assets_->montages[row.montage];
        const float alpha = each.blendLeft > deltaTime ? deltaTime / each.blendLeft : 1;
        const float targetWeight = row.isFading ? 0.0F : 1.0F;
        if (alpha == 1) {
            row.weight = targetWeight;
        } else {
            row.weight = row.weight + (targetWeight - row.weight) * alpha;
        }
        each.blendLeft = std::max(each.blendLeft - deltaTime, 0.0F);
        const RootDelta travel = advancePosition(each, deltaTime, output);
        if (const float left = sectionEnd(row) - row.time;
            montage.sections[row.section].next == noIndex && left <= montage.blendOut && !row.wasInterrupted) {
            row.isFading = true;
            each.blendLeft = left;
            if (left > 0) {
                row.weight =
                    std::clamp(row.weight, leastNotifyWeight, std::max(left / montage.blendOut, leastNotifyWeight));
            } else {
                row.weight = 0;
            }
        }
        // From montages alone it is whole, so that a move covers its distance however it blends.
        float rootMotionWeight = 0;
        if (mode == RootMotion::FromEverything) {
            rootMotionWeight = row.weight;
        } else if (mode == RootMotion::FromMontages && !row.wasInterrupted) {
            rootMotionWeight = 1;
        }
        output.rootMotion.add(travel, rootMotionWeight);
    }
    std::erase_if(playing_, [this](const Playing& each) {
        const bool ended = each.row.isFading && each.blendLeft == 0;
        if (ended) {
            record(each.row, MontageStep::Ended);
        }
        return ended;
    });
}

bool MontagePlayer::playsNetworkedRootMotion(RootBone root) const {
    return std::ranges::any_of(playing_, [&](const Playing& each) {
        const Montage& montage = assets_->montages[each.row.montage];
        return montage.networked && !each.row.wasInterrupted &&
               extractRootMotion(*assets_, montage.clip, root, 0, (*assets_)[montage.clip].duration) != RootDelta();
    });
}

void MontagePlayer::listLayers(bool onlySynced, std::vector<MontageLayer>& layers) const {
    layers.clear();
    for (const auto& [row, blendLeft, step] : playing_) {
        if (const Montage& montage = assets_->montages[row.montage];
            row.weight > 0 && (!onlySynced || !montage.syncGroup.empty())) {
            layers.push_back({&montage, {row.time}, step, row.weight});
        }
    }
}

} // namespace fl
