#include "core/analysis/drawing_wording.h"

namespace fl {

std::string_view nameOf(Pass pass) {
    return std::array{"depth", "shadow_depth", "base", "translucency"}[raw(pass)];
}

Message wordsFor(Pass pass) {
    return say(std::array{phrase("Depth"), phrase("Shadow depth"), phrase("Base"), phrase("Translucency")}[raw(pass)]);
}

Message meaningOf(Pass pass) {
    return say(std::array{phrase("The opaque sections of occluders, which the occlusion tests are made against."),
                          phrase("What casts a shadow, as the light sees it. It can draw what the view has culled."),
                          phrase("Opaque and masked sections, sorted to change state seldom, and then near to far."),
                          phrase("Translucent sections, back to front.")}[raw(pass)]);
}

Message wordsFor(VertexFactory factory) {
    return say(std::array{phrase("rigid"), phrase("skinned"), phrase("instanced"), phrase("procedural")}[raw(factory)]);
}

Message wordsFor(PipelineState pipeline) {
    const Message blend =
        say(std::array{phrase("opaque"), phrase("masked"), phrase("translucent")}[raw(pipeline.blend)]);
    return pipeline.mirrored ? say("%1, mirrored", blend) : blend;
}

Message wordsFor(CommandSource source) {
    return say(
        std::array{phrase("Cached"), phrase("Rebuilt"), phrase("Not cached"), phrase("Dynamic path")}[raw(source)]);
}

Message meaningOf(CommandSource source) {
    return say(std::array{
        phrase("Static path: its commands came from the cache."),
        phrase("Static path: its commands were made in this frame, and cached."),
        phrase("Static path, but r.MeshDrawCommands.UseCachedCommands is 0, so the passes made its commands again."),
        phrase("Dynamic path: it is asked for its batches every frame, and nothing of it is cached.")}[raw(source)]);
}

Message wordsFor(Acceptance refusal) {
    switch (refusal) {
    case Acceptance::IsTranslucent: return say("it is translucent");
    case Acceptance::IsMasked: return say("it is masked, and a cut-out hides nothing");
    case Acceptance::IsNotTranslucent: return say("it is not translucent");
    case Acceptance::IsNotAnOccluder: return say("useAsOccluder is off");
    case Acceptance::IsNotRigid: return say("a skinned, waving or instanced mesh never occludes");
    case Acceptance::CastsNoShadow: return say("castShadow is off");
    case Acceptance::NotInView: return say("the view culled it, and only the light collected it");
    case Acceptance::NoShadows: return say("the scene has no light with shadows");
    case Acceptance::OutsideShadowRange: return say("it is outside the light's shadow range");
    case Acceptance::LightHasItsOwn: return say("this batch is the view's, and the light asked for its own");
    case Acceptance::ViewHasItsOwn: return say("this batch is the light's, and the view asked for its own");
    default: return say("accepted");
    }
}

Message wordsFor(DropCause cause) {
    return say(
        std::array{phrase("it was unregistered or destroyed"), phrase("its mesh changed"),
                   phrase("its material changed"), phrase("it was shown or hidden"),
                   phrase("its render state was re-created"), phrase("it moved, and recreateOnMove is on"),
                   phrase("a move mirrored it"), phrase("it moved (fl.Cache.InvalidateOnMove, not Unreal's behaviour)"),
                   phrase("it crossed the shadow range (fl.Cache.InvalidateOnMove, not Unreal's behaviour)"),
                   phrase("its LOD switched (fl.Cache.InvalidateOnLodSwitch, not Unreal's behaviour)")}[raw(cause)]);
}

Message wordsFor(Difference difference) {
    return say(std::array{phrase("First"), phrase("Vertex factory"), phrase("Mesh"), phrase("LOD"), phrase("Section"),
                          phrase("Material"), phrase("Pipeline state"), phrase("Own pose"), phrase("Own instances"),
                          phrase("Own vertices"), phrase("Depth bias"), phrase("Instancing off")}[raw(difference)]);
}

Message materialName(const Assets& assets, MaterialId material) {
    return raw(material) < assets.materials.size() ? asValue(assets[material].name) : say("(default)");
}

namespace {

Message describeFirstDifference(const Assets& assets, const DrawnView& drawn, Pass pass, std::size_t draw) {
    const Draw& later = drawn.draws(pass)[draw];
    if (later.firstCommand == 0) {
        return say("it is the first of its pass");
    }
    const DrawCommand& a = drawn.commands(pass)[later.firstCommand - 1];
    const DrawCommand& b = drawn.commands(pass)[later.firstCommand];
    switch (later.difference) {
    case Difference::Factory:
        return say("the vertex factory changes from %1 to %2", wordsFor(drawn.batchOf(a).vertexFactory),
                   wordsFor(drawn.batchOf(b).vertexFactory));
    case Difference::OtherMesh:
        return say("the mesh changes from %1 to %2", assets[drawn.batchOf(a).mesh].name,
                   assets[drawn.batchOf(b).mesh].name);
    case Difference::OtherLod: return say("the LOD changes from %1 to %2", drawn.batchOf(a).lod, drawn.batchOf(b).lod);
    case Difference::OtherSection:
        return say("the section changes from %1 to %2", drawn.elementOf(a).section, drawn.elementOf(b).section);
    case Difference::OtherMaterial:
        return say("the material changes from %1 to %2", materialName(assets, drawn.stateOf(a).material),
                   materialName(assets, drawn.stateOf(b).material));
    case Difference::Pipeline:
        return say("the pipeline state changes from \"%1\" to \"%2\"", wordsFor(drawn.stateOf(a).pipeline),
                   wordsFor(drawn.stateOf(b).pipeline));
    case Difference::PoseBinding: return say("each skinned mesh binds its own pose");
    case Difference::InstanceBinding: return say("each instanced primitive binds its own instance buffer");
    case Difference::VertexBinding: return say("each procedural mesh binds the vertices that it has just built");
    case Difference::DepthBias:
        return say("the depth bias changes from %1 m to %2 m", drawn.stateOf(a).depthBias, drawn.stateOf(b).depthBias);
    default: return say("r.MeshDrawCommands.DynamicInstancing is 0, though all else agrees");
    }
}

bool materialDiffersToo(const DrawnView& drawn, Pass pass, std::size_t draw) {
    const Draw& later = drawn.draws(pass)[draw];
    return later.firstCommand > 0 && later.difference < Difference::OtherMaterial &&
           drawn.stateOf(drawn.commands(pass)[later.firstCommand - 1]).material !=
               drawn.stateOf(drawn.commands(pass)[later.firstCommand]).material;
}

} // namespace

Message differencesOf(const DrawnView& drawn, Pass pass, std::size_t draw) {
    const Message first = wordsFor(drawn.draws(pass)[draw].difference);
    return materialDiffersToo(drawn, pass, draw) ? say("%1, material", first) : first;
}

Message whyNotMerged(const Assets& assets, const DrawnView& drawn, Pass pass, std::size_t draw) {
    const Message first = describeFirstDifference(assets, drawn, pass, draw);
    return materialDiffersToo(drawn, pass, draw) ? say("%1, and the material differs too", first) : first;
}

} // namespace fl
