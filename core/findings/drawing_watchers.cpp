// Findings about what the render side culls, collects and caches.

#include "core/analysis/wording/drawing_wording.h"
#include "core/findings/fix_making.h"
#include "core/record/span_names.h"

namespace fl {
namespace {

double phaseTime(const SeenRun& run, std::initializer_list<Phase> phases) {
    double ms = 0;
    for (const Phase phase : phases) {
        ms += run.meanTime(CostGroup::Phases, phaseNames[phase]);
    }
    return ms;
}

class CacheWatcher : public Watcher {
public:
    void see(const SeenFrame& frame) override {
        bool dropped = false;
        for (const auto& [primitive, cause] : frame.record.drawing.collection->drops) {
            // A proxy that is made again has a finding of its own.
            if (cause != DropCause::Removed && cause != DropCause::Recreated && cause != DropCause::RecreatedOnMove) {
                tally_.add(frame, primitive);
                ++causes_[cause];
                dropped = true;
            }
        }
        framesWithDrops_ += dropped ? 1 : 0;
        rebuilds_ += static_cast<double>(frame.record.counter(Counter::CacheRebuilds));
        hits_ += static_cast<double>(frame.record.counter(Counter::CacheHits));
        if (!frame.state.game.cvars.isOn(CVar::UseCachedCommands)) {
            uncached_ += static_cast<double>(frame.record.counter(Counter::StaticBatches));
        }
    }

    void report(const SeenRun& run, std::vector<Finding>& findings) override {
        if (const Suspects suspects = tally_.suspects();
            framesWithDrops_ >= run.leastHabitFrames() && run.perFrame(suspects.count()) >= 0.5) {
            findings.push_back(thrash(run, suspects));
        }
        if (const std::optional<Fix> fix = fixByCVars(run, {{CVar::UseCachedCommands, 1}}); fix && uncached_ > 0) {
            Finding& found =
                findings.emplace_back(Suspects().finding(FindingKind::CacheThrash, run, spans::setupMeshPass));
            found.summary = say(
                "Every draw command is made again in every frame, because r.MeshDrawCommands.UseCachedCommands is 0.");
            found.counts = {
                say("Batches in a frame whose commands could be cached: %1.", roughly(run.perFrame(uncached_)))};
            for (std::uint32_t primitive = 0; primitive < run.sampledCommands.size(); ++primitive) {
                Claim claim =
                    run.claim(run.state.game.components[primitive].id, Unit::DrawCommand, run.commandsOf(primitive));
                claim.count = 0;
                if (claim.ms > 0) {
                    found.claims.push_back(claim);
                }
            }
            found.ownInUnreal = say("Leave r.MeshDrawCommands.UseCachedCommands at its default, 1, in "
                                    "DefaultEngine.ini and the device profiles.");
            found.advice = say("The commands of a mesh on the static path can be kept until it changes.");
            found.fix = fix;
        }
    }

private:
    [[nodiscard]] Finding thrash(const SeenRun& run, const Suspects& suspects) const {
        Finding found = suspects.finding(FindingKind::CacheThrash, run, spans::setupMeshPass);
        found.summary = say("The cached draw commands of %1 keep being dropped and made again.", suspects.names());
        found.counts = {say("In a frame: %1 primitives lose their commands; the cache has %2 rebuilds and %3 hits.",
                            roughly(run.perFrame(suspects.count())), roughly(run.perFrame(rebuilds_)),
                            roughly(run.perFrame(hits_)))};
        for (const DropCause cause : allOf<DropCause>) {
            if (causes_[cause] > 0) {
                found.counts.push_back(
                    say("%1 of the drops, because %2.", percentOf(causes_[cause], suspects.count()), wordsFor(cause)));
            }
        }
        suspects.claimUnits(found, run, Unit::CacheRebuild);
        found.excess = {Counter::CacheDrops, run.perFrame(suspects.count())};
        // No span has the rebuilds alone, so they get their share of the phases that they are in.
        const double ms = phaseTime(run, {Phase::SceneUpdate, Phase::Collection, Phase::Passes}) * rebuilds_ /
                          std::max(rebuilds_ + hits_, 1.0);
        for (Claim& claim : found.claims) {
            claim.ms = ms * claim.count / run.perFrame(suspects.count());
        }
        found.advice =
            say("Cached commands pay only while they are kept. Change a parameter in place of the material or "
                "the mesh, and do not switch a primitive on and off.");
        found.fix = combined(fixByCVars(run, {{CVar::InvalidateOnMove, 0}, {CVar::InvalidateOnLodSwitch, 0}}),
                             fixByLeavingAlone(run, suspects));
        return found;
    }

    Tally tally_;
    EnumArray<DropCause, double> causes_{};
    std::size_t framesWithDrops_ = 0;
    double rebuilds_ = 0;
    double hits_ = 0;
    double uncached_ = 0;
};

class WasteWatcher : public Watcher {
public:
    void sample(const SeenSample& seen) override {
        const FrameState& state = seen.state;
        const PixelCounts* counts = seen.pixels.get();
        if (counts == nullptr) {
            return;
        }
        ++samples_;
        collected_ += static_cast<double>(counts->pixels.size());
        triangles_ += static_cast<double>(counts->wastedTriangles);
        for (const auto& [primitive, pixels] : counts->pixels) {
            const double share = static_cast<double>(pixels) / counts->size.width / counts->size.height;
            ProxyRow asOccluder = state.render.proxies[primitive];
            asOccluder.flags.set(ProxyFlag::Occluder);
            if (pixels == 0) {
                wasted_.addDrawn(state, seen.frame, primitive, seen.inView[primitive]);
            } else if (share >= leastOccluderShare && asOccluder.occludes() &&
                       !asOccluder.flags.has(ProxyFlag::Translucent)) {
                large_.add(state, seen.frame, primitive, share);
            }
        }
    }

    void report(const SeenRun& run, std::vector<Finding>& findings) override {
        const Suspects suspects = wasted_.suspects();
        const double share = suspects.count() / std::max(collected_, 1.0);
        constexpr double leastWastedShare = 0.25;
        if (suspects.count() < leastWasted * std::max(samples_, 1.0) || share < leastWastedShare) {
            return;
        }
        Finding& found = findings.emplace_back(suspects.finding(FindingKind::WastedPrimitives, run));
        found.summary = say("%1 of the primitives that are drawn reach no pixel, such as %2.", percentOf(share, 1),
                            suspects[0].link());
        found.counts = {say("In a frame: %1 of %2 primitives, with %3 triangles.", roughly(suspects.count() / samples_),
                            roughly(collected_ / samples_), roughly(triangles_ / samples_)),
                        say("Frames drawn in software to count them: %1.", samples_)};
        suspects.claimUnits(found, run, Unit::DrawCommand);
        found.excess = {Counter::PrimsVisible, suspects.count() / samples_};
        found.advice = say(
            "They pass every test, and are then hidden or too small. Tighten their bounds, or give small ones a draw "
            "distance. In FrameLens, also make what hides them an occluder, as Unreal's meshes are by default.");
        found.fix = combined(
            fixByCVars(run, {{CVar::AllowOcclusionQueries, 1}, {CVar::HzbOcclusion, 0}, {CVar::SphereOnly, 0}}),
            fixByProperty(run, large_.suspects(), "useAsOccluder", true));
    }

private:
    static constexpr double leastWasted = 10;
    static constexpr double leastOccluderShare = 0.02;
    Tally wasted_;
    Tally large_;
    double samples_ = 0;
    double collected_ = 0;
    double triangles_ = 0;
};

class UnmergedDrawWatcher : public Watcher {
public:
    void sample(const SeenSample& seen) override {
        if (!seen.drawn) {
            return;
        }
        const DrawnView& drawn = *seen.drawn;
        std::map<std::tuple<MeshId, std::uint8_t, std::uint32_t>, std::vector<std::uint32_t>> byShape;
        for (const Pass pass : allOf<Pass>) {
            for (const Draw& draw : drawn.draws(pass)) {
                const DrawCommand& command = drawn.commands(pass)[draw.firstCommand];
                const BatchRow& batch = drawn.batchOf(command);
                if (draw.difference == Difference::InstancingOff) {
                    switchedOff_.add(seen.state, seen.frame, drawn.primitiveOf(command));
                } else if (pass == Pass::Base && batch.vertexFactory == VertexFactory::Static) {
                    byShape[{batch.mesh, batch.lod, drawn.elementOf(command).section}].push_back(
                        drawn.primitiveOf(command));
                }
            }
        }
        for (const auto& [shape, primitives] : byShape) {
            for (std::size_t i = 1; primitives.size() >= leastDrawsOfShape && i < primitives.size(); ++i) {
                setApart_.add(seen.state, seen.frame, primitives[i]);
            }
        }
    }

    void report(const SeenRun& run, std::vector<Finding>& findings) override {
        if (const Suspects suspects = switchedOff_.suspects(); suspects.count() >= leastDraws * run.samples) {
            Finding& found = findings.emplace_back(findingOf(run, suspects));
            found.summary =
                say("Copies of one mesh are drawn one by one, because r.MeshDrawCommands.DynamicInstancing is 0.");
            found.advice = say("Neighbouring commands that agree in mesh and material can be one instanced draw.");
            found.ownInUnreal = say("Leave r.MeshDrawCommands.DynamicInstancing at its default, 1, in "
                                    "DefaultEngine.ini and the device profiles.");
            found.fix = fixByCVars(run, {{CVar::DynamicInstancing, 1}});
        }
        if (const Suspects suspects = setApart_.suspects(); suspects.count() >= leastDraws * run.samples) {
            Finding& found = findings.emplace_back(findingOf(run, suspects));
            found.summary =
                say("Copies of one mesh, such as %1, are drawn apart, because their materials or depth biases differ.",
                    suspects[0].link());
            found.advice = say("Draws merge only if they agree in both. Use fewer materials for one mesh.");
        }
    }

private:
    static constexpr double leastDraws = 10;
    static constexpr std::size_t leastDrawsOfShape = 10;

    static Finding findingOf(const SeenRun& run, const Suspects& suspects) {
        Finding found = suspects.finding(FindingKind::UnmergedDraws, run, spans::buildCommandList);
        found.counts = {say("Draws in a frame that could have merged: %1, of %2.",
                            roughly(suspects.count() / run.samples), roughly(run.work.counts[Unit::Draw]))};
        suspects.claimUnits(found, run, Unit::Draw);
        return found;
    }

    Tally switchedOff_;
    Tally setApart_;
};

class OcclusionWatcher : public Watcher {
public:
    void see(const SeenFrame& frame) override {
        for (const ViewVisibility& view : *frame.record.visibility) {
            if (view.occlusion && !view.occlusion->occluders.empty()) {
                tests_ += static_cast<double>(view.occlusion->testCount());
                hidden_ += static_cast<double>(view.counts[Verdict::Occluded] + view.occlusion->hiddenClusterCount());
                for (const OcclusionResults::Occluder& occluder : view.occlusion->occluders) {
                    occluders_.add(frame, occluder.primitive);
                }
                ++frames_;
            }
        }
    }

    void report(const SeenRun& run, std::vector<Finding>& findings) override {
        constexpr int testsPerHiddenThatPay = 100;
        if (frames_ < run.leastHabitFrames() || tests_ == 0 || hidden_ > tests_ / testsPerHiddenThatPay) {
            return;
        }
        const Suspects suspects = occluders_.suspects();
        Finding& found =
            findings.emplace_back(suspects.finding(FindingKind::UselessOcclusion, run, spans::occlusionStandIn));
        if (hidden_ == 0) {
            found.summary = say("Occlusion is tested in these frames, and never hides anything.");
        } else {
            found.summary = say("Occlusion is tested in these frames, and hides almost nothing.");
        }
        found.counts = {say(
            "In a frame: %1 occluders are drawn, %2 primitives and clusters are tested, and %3 are hidden.",
            roughly(run.perFrame(suspects.count())), roughly(run.perFrame(tests_)), roughly(run.perFrame(hidden_)))};
        found.claims = {run.claim({}, Unit::OcclusionTest, run.perFrame(tests_))};
        found.excess = {Counter::OcclusionTests, run.perFrame(tests_)};
        found.times = {timeLine(say("The stand-in for what Unreal does on the GPU"),
                                run.meanTime(CostGroup::Tasks, spans::occlusionStandIn))};
        found.advice =
            say("From this camera the tests cost time and save none. Switch them off for such views. In FrameLens you "
                "can also choose occluders that stand in front of something; Unreal's meshes occlude by default.");
        found.fix = atRisk(fixByCVars(run, {{CVar::AllowOcclusionQueries, 0}}),
                           say("It turns occlusion off everywhere. From other places, the tests may hide much."));
    }

private:
    Tally occluders_;
    std::size_t frames_ = 0;
    double tests_ = 0;
    double hidden_ = 0;
};

} // namespace

void addDrawingWatchers(Watchers& watchers) {
    addWatchers<CacheWatcher, WasteWatcher, UnmergedDrawWatcher, OcclusionWatcher>(watchers);
}

} // namespace fl
