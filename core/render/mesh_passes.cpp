// MeshDrawing's Passes and Submit phases.
#include "core/record/span_names.h"
#include "core/render/mesh_drawing.h"

#include <numeric>

namespace fl {
namespace {

/// Nothing if the two can be one instanced draw.
std::optional<Difference> differenceBetween(const ViewCollection& collected, const DrawState& a, const DrawState& b) {
    const BatchRow& one = collected.batches[a.batch];
    const BatchRow& other = collected.batches[b.batch];
    const auto rangeOf = [&](const DrawState& state) {
        return std::pair(collected.elements[state.element].firstIndex, collected.elements[state.element].indexCount);
    };
    const std::array<std::pair<bool, Difference>, 10> checks{{
        {one.vertexFactory != other.vertexFactory, Difference::Factory},
        {one.mesh != other.mesh, Difference::OtherMesh},
        {one.lod != other.lod, Difference::OtherLod},
        {rangeOf(a) != rangeOf(b), Difference::OtherSection},
        {a.material != b.material, Difference::OtherMaterial},
        {a.pipeline != b.pipeline, Difference::Pipeline},
        {one.vertexFactory == VertexFactory::Skinned, Difference::PoseBinding},
        {one.vertexFactory == VertexFactory::Instanced, Difference::InstanceBinding},
        {one.vertexFactory == VertexFactory::Procedural, Difference::VertexBinding},
        {a.depthBias != b.depthBias, Difference::DepthBias},
    }};
    const auto* first = std::ranges::find(checks, true, [](const auto& check) { return check.first; });
    return first != checks.end() ? std::optional(first->second) : std::nullopt;
}

std::vector<Draw> mergeCommands(const ViewCollection& collected, const ViewPasses& passes, Pass pass, bool merge) {
    const std::vector<DrawCommand>& commands = passes.commands[pass];
    std::vector<Draw> draws;
    std::size_t indices = 0;
    for (std::uint32_t i = 0; i < commands.size(); ++i) {
        const DrawState& state = passes.states[commands[i].state];
        std::optional<Difference> difference;
        if (i == 0) {
            difference = Difference::NothingBefore;
        } else if (commands[i].state != commands[i - 1].state ||
                   collected.batches[state.batch].vertexFactory != VertexFactory::Static) {
            difference = differenceBetween(collected, passes.states[commands[i - 1].state], state);
        }
        if (difference || !merge) {
            draws.push_back({i, 0, difference.value_or(Difference::InstancingOff)});
        }
        ++draws.back().commandCount;
        const MeshElement& element = collected.elements[state.element];
        indices += std::size_t{element.indexCount} * element.instanceCount;
    }
    count(Counter::DrawsSubmitted, draws.size());
    count(Counter::Triangles, indices / 3);
    return draws;
}

} // namespace

void MeshDrawing::buildPasses(const RenderScene& scene, Drawing& drawing) {
    merge_ = scene.cvars().isOn(CVar::DynamicInstancing);
    const auto results = std::make_shared<PassResults>();
    for (std::size_t view = 0; view < views_.size(); ++view) {
        makeCommands(scene, (*drawing.collection->visibility)[view], drawing.collection->views[view], views_[view]);
        const Span span(spans::sortMeshDrawCommands);
        for (const Pass pass : allOf<Pass>) {
            std::vector<DrawCommand>& commands = passes_.commands[pass];
            sortByKey(commands);
            count(Counter::DrawCommands, commands.size());
            count(passCounters[pass], commands.size());
        }
        results->push_back(passes_);
    }
    drawing.passes = results;
    emit(PassesBuilt{});
}

void MeshDrawing::makeCommands(const RenderScene& scene, const ViewVisibility& view, const ViewCollection& collected,
                               ViewWork& work) {
    passes_.acceptances.resize(collected.batches.size());
    passes_.states.clear();
    firstStateOfBatch_.assign(collected.batches.size(), noIndex);
    for (std::vector<DrawCommand>& commands : passes_.commands) {
        commands.clear();
    }
    const Vec4 lightFace = view.shadowRange.value_or(ShadowRange()).planes().back();
    for (std::uint32_t index = 0; index < collected.rows.size(); ++index) {
        const CollectedRow& row = collected.rows[index];
        const Vec3 center = scene.bounds().center(row.primitive);
        const float fromLight = std::max(glm::dot(Vec4(center, 1), lightFace), 0.0F);
        const Vec3 toEye = view.lods.isOrthographic ? view.view.lens.towardsEye(center) : view.lods.eye - center;
        const float fromEye = glm::dot(toEye, toEye);
        const auto add = [&](const PreparedCommand& command, std::size_t state) {
            const Pass pass = command.state.pass;
            const bool isShadow = pass == Pass::ShadowDepth;
            if (isShadow ? row.forLight : row.forView) {
                passes_.commands[pass].push_back(
                    {command.key | SortKey::distanceBits(pass, isShadow ? fromLight * fromLight : fromEye), index,
                     static_cast<std::uint32_t>(state)});
            }
        };
        if (row.source == CommandSource::Cached || row.source == CommandSource::Rebuilt) {
            SharedLod& shared = work.shared[work.sharedOfRow[index]];
            addStates(shared);
            for (std::size_t i = 0; i < shared.lod->commands.size(); ++i) {
                add(shared.lod->commands[i], shared.firstState + i);
            }
            continue;
        }
        prepared_.clear();
        const ProxyTraits traits = ProxyTraits::of(scene.proxy(row.primitive)->row);
        for (std::uint32_t batch = row.firstBatch; batch < row.firstBatch + row.batchCount; ++batch) {
            passes_.acceptances[batch] = processBatch(scene.assets(), collected, batch, traits, prepared_);
        }
        if (prepared_.empty()) {
            continue;
        }
        std::uint32_t& firstState = firstStateOfBatch_[row.firstBatch];
        if (firstState == noIndex) {
            firstState = static_cast<std::uint32_t>(passes_.states.size());
            std::ranges::transform(prepared_, std::back_inserter(passes_.states), &PreparedCommand::state);
        }
        for (std::size_t i = 0; i < prepared_.size(); ++i) {
            add(prepared_[i], firstState + i);
        }
    }
}

void MeshDrawing::addStates(SharedLod& shared) {
    if (shared.firstState != noIndex) {
        return;
    }
    shared.firstState = static_cast<std::uint32_t>(passes_.states.size());
    std::ranges::copy(shared.lod->acceptances, passes_.acceptances.begin() + shared.firstBatch);
    for (const PreparedCommand& command : shared.lod->commands) {
        DrawState& state = passes_.states.emplace_back(command.state);
        state.batch += shared.firstBatch;
        state.element += shared.firstElement;
    }
}

/// A radix sort by bytes, which skips those that all keys share. It is stable: commands are made in order of id, so
/// ties stay in that order.
void MeshDrawing::sortByKey(std::vector<DrawCommand>& commands) {
    std::uint64_t differing = 0;
    for (const DrawCommand& command : commands) {
        differing |= command.key ^ commands.front().key;
    }
    sortScratch_.resize(commands.size());
    for (int shift = 0; shift < 64; shift += 8) {
        if ((differing >> shift & 0xFF) == 0) {
            continue;
        }
        std::array<std::uint32_t, 256> next{};
        for (const DrawCommand& command : commands) {
            ++next[command.key >> shift & 0xFF];
        }
        std::exclusive_scan(next.begin(), next.end(), next.begin(), 0U);
        for (const DrawCommand& command : commands) {
            sortScratch_[next[command.key >> shift & 0xFF]++] = command;
        }
        commands.swap(sortScratch_);
    }
}

void MeshDrawing::submit(Drawing& drawing) const {
    const auto list = std::make_shared<CommandList>(views_.size());
    for (std::size_t view = 0; view < views_.size(); ++view) {
        for (const Pass pass : allOf<Pass>) {
            (*list)[view].draws[pass] =
                mergeCommands(drawing.collection->views[view], (*drawing.passes)[view], pass, merge_);
        }
        (*list)[view].outlines = views_[view].outlines;
    }
    drawing.commandList = list;
    emit(Submitted{});
}

} // namespace fl
