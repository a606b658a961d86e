// The document and an engine that follows it, with no window.
#include "core/editing/scene_edits.h"
#include "core/editing/scene_imports.h"
#include "core/io/scene/scene_writer.h"
#include "tests/support/scenes.h"
#include "tests/support/window/random_forms.h"
#include "widgets/workspace/document/document.h"

#include <gmock/gmock.h>

#include <random>

namespace fl::test {
namespace {

class RandomEditor {
public:
    RandomEditor(Document& document, unsigned seed) : document_(document), random_(seed) {}

    /// Some are refused, as a user's would be.
    void edit() {
        const std::vector<ObjectId> objects{anyObject(), anyObject()};
        const TypeCatalog& types = document_.types();
        const std::size_t kind = below(15);
        if (kind < 4 && document_.typeOf(objects[0]) != nullptr) {
            const PropertyDesc& property = anyOf(document_.typeOf(objects[0])->properties);
            if (kind == 0) {
                document_.revert({objects[0]}, property.name);
            } else {
                static_cast<void>(document_.edit(objects[0], property.name, anyValue(property)));
            }
            return;
        }
        if (kind == 4) {
            GraphDesc graph = anyOf(document_.scene().graphs);
            graph.nodes.front().inputs = {static_cast<std::uint32_t>(below(graph.nodes.size()))};
            document_.editGraph({}, graph);
            return;
        }
        static_cast<void>(document_.change({}, [&](Scene& scene) -> Result<> {
            const auto dropped = [](ObjectId) {};
            switch (kind) {
            case 5: addActor(scene, anyName(), {{"Root", anyOf(types.components).name}}); return {};
            case 6: return addComponent(scene, objects[0], {anyName(), anyOf(types.components).name}).map(dropped);
            case 7: removeObjects(scene, std::span(objects).first(1 + below(2))); return {};
            case 8: duplicateObjects(scene, objects); return {};
            case 9: return renameObject(scene, objects[0], anyName());
            case 10: return attachObject(scene, objects[0], {objects[1], {}, {anyPoint()}}, types).map(dropped);
            case 11:
                return attachObject(scene, objects[0],
                                    {ObjectId{objects[0].actor, static_cast<std::uint32_t>(below(4))}}, types)
                    .map(dropped);
            case 12: return scatterCopies(scene, objects[0].actor, 3, 2).map(dropped);
            case 13:
                pasteActors(scene,
                            require(readSceneText(fl::sceneText(extractActors(scene, objects, types), types),
                                                  "clipboard", {.known = scene.imports})),
                            types);
                return {};
            default:
                scene.materials.push_back(
                    {.name = "Paint " + std::to_string(scene.materials.size()), .color = Vec3(1)});
                return {};
            }
        }));
    }

private:
    std::size_t below(std::size_t count) { return random_() % count; }
    template <class Items>
    const typename Items::value_type& anyOf(const Items& items) {
        return items[below(items.size())];
    }
    Vec3 anyPoint() { return {static_cast<float>(below(2000)) / 77, 0.1F, -static_cast<float>(below(9))}; }
    std::string anyName() {
        return anyOf(
            std::vector<std::string>{"Crate", "Crate 2", "Ann", "<b>\"名\"\n\\", "a/b", "Path", "Box (2)", ""});
    }

    ObjectId anyObject() {
        const Scene& scene = document_.scene();
        ActorId actor{scene.actors.empty() ? 0 : anyOf(scene.actors).id};
        if (!scene.scatters.empty() && below(3) == 0) {
            actor = {anyOf(scene.scatters).id, static_cast<std::uint32_t>(below(4))};
        }
        return {actor, static_cast<std::uint32_t>(below(2) * below(componentsOf(scene, actor).size() + 1))};
    }

    Value anyValue(const PropertyDesc& property) {
        switch (property.kind) {
        case PropertyKind::Bool: return below(2) == 0;
        case PropertyKind::Int: return static_cast<double>(below(4));
        case PropertyKind::Float: return static_cast<double>(below(100)) / 7;
        case PropertyKind::Vector: return anyPoint();
        case PropertyKind::Choice: return anyOf(property.choices);
        case PropertyKind::Mesh: return anyOf(document_.assets()->meshes).name;
        case PropertyKind::Material: return anyOf(document_.assets()->materials).name;
        case PropertyKind::Graph: return anyOf(document_.scene().graphs).name;
        case PropertyKind::Points: return std::vector{anyPoint() * Vec3(1, 1, 0), anyPoint() * Vec3(1, 1, 0)};
        case PropertyKind::Objects:
            return std::vector{ObjectId{anyObject().actor.source % 2 == 0 ? ActorId() : ActorId{1}}};
        default: return anyName();
        }
    }

    Document& document_;
    std::mt19937 random_;
};

/// Each live component's path, with its type and its parent's path.
std::set<std::string> structureOf(const FrameState& state) {
    std::set<std::string> lines;
    for (std::uint32_t i = 0; i < state.game.components.size(); ++i) {
        if (const ComponentRow& row = state.game.components[i];
            row.flags.has(ComponentFlag::Exists) && !row.flags.has(ComponentFlag::PendingKill)) {
            EXPECT_EQ(state.indexOf(row.id), i);
            lines.insert(state.pathOf(i) + ' ' + std::to_string(row.type) + ' ' +
                         (row.mesh != MeshId::None ? state.assets()[row.mesh].name : "") + " under " +
                         state.pathOf(row.parent));
        }
    }
    return lines;
}

std::string firstViewOf(Rig& rig) {
    return rig.state().view(0) != nullptr ? rig.state().pathOf(rig.state().view(0)->view.camera) : "";
}

class RandomEdits : public testing::TestWithParam<unsigned> {
protected:
    RandomEdits() {
        const PreparedScenePtr first = require(loadScene(FRAMELENS_SOURCE_DIR "/tests/data/version1.flscene"));
        document_.reset(first->scene, first->context);
        live_ = std::make_unique<Rig>(first);
        QObject::connect(&document_, &Document::edited,
                         [this](const Command& command) { live_->engine.apply(command); });
        QObject::connect(&document_, &Document::commanded,
                         [this](const Command& command) { live_->engine.apply(command); });
    }

    [[nodiscard]] std::string text() const { return fl::sceneText(document_.sceneToStore(), document_.types()); }

    void expectFileAndEngineAgree() {
        const PreparedScenePtr loaded = require(parseScene(text(), "saved", {.known = document_.scene().imports}));
        ASSERT_EQ(fl::sceneText(loaded->scene, document_.types()), text());
        ASSERT_TRUE(loaded->scene == document_.sceneToStore()) << text();
        Rig fresh(loaded, {.workers = 0});
        fresh.run();
        ASSERT_EQ(structureOf(live_->state()), structureOf(fresh.state()));
        ASSERT_EQ(firstViewOf(*live_), firstViewOf(fresh));
    }

    void expectAllToUndoSaveAndReplay(const std::function<void()>& edit) {
        QUndoStack& stack = document_.undoStack();
        std::vector<std::string> texts{text()};
        for (int step = 0; step < 90 && !HasFailure(); ++step) {
            edit();
            texts.resize(static_cast<std::size_t>(stack.index()) + 1, text());
            ASSERT_EQ(text(), texts.back()) << "An edit that made no step changed the scene.";
            live_->run(1 + step % 2);
            expectFileAndEngineAgree();
        }
        EXPECT_GT(stack.count(), 30);
        while (stack.canUndo()) {
            stack.undo();
            ASSERT_EQ(text(), texts[static_cast<std::size_t>(stack.index())]);
        }
        EXPECT_FALSE(document_.isModified());
        live_->run();
        expectFileAndEngineAgree();
        stack.setIndex(stack.count());
        EXPECT_EQ(text(), texts.back());

        // The commands alone are enough to come to the same state again.
        const std::uint64_t hash = live_->run().stateHash;
        Rig again(live_->scene, {.workers = 0, .replay = live_->engine.commandLog()});
        EXPECT_EQ(again.run(static_cast<int>(live_->engine.position().frame)).stateHash, hash);
    }

    Document document_;
    std::unique_ptr<Rig> live_;
};

TEST_P(RandomEdits, OfActorsUndoToTheOriginalBytesAndSaveAndLoadWithoutChange) {
    RandomEditor editor(document_, GetParam());
    expectAllToUndoSaveAndReplay([&] { editor.edit(); });
}

TEST_P(RandomEdits, InFormsUndoToTheOriginalBytesAndSaveAndLoadWithoutChange) {
    RandomFormEditor editor(document_, GetParam());
    expectAllToUndoSaveAndReplay([&] { editor.edit(); });
}

TEST(DocumentEdits, NoneLeavesASceneThatCouldNotBeOpened) {
    const PreparedScenePtr first =
        SceneBuilder({cube("Box")}).scatter(actor("Wood", "InstancedStaticMesh"), 20, {0, 0, 0}, {1, 0, 1}).prepare();
    Document document;
    document.reset(first->scene, first->context);
    const ObjectId box = require(findObjectByPath(first->scene, "Box"));
    std::vector<SetProperty> everyWood;
    for (std::uint32_t ordinal = 1; ordinal <= 20; ++ordinal) {
        everyWood.push_back({{{first->scene.scatters[0].id, ordinal}}, "scatteredInstances", 250'000.0});
    }
    EXPECT_FALSE(document.edit({}, everyWood));
    EXPECT_FALSE(document.change(
        {}, [&](Scene& scene) { return scatterCopies(scene, box.actor, 100, 1e9F).map([](ObjectId) {}); }));
    ASSERT_TRUE(document.edit(box, "lodParent", std::vector{ObjectId{{}, 5}}));
    EXPECT_TRUE(parseScene(fl::sceneText(document.sceneToStore(), document.types()), "saved"));
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomEdits, testing::Range(1U, 9U));

} // namespace
} // namespace fl::test
