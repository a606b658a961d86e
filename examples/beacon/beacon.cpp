// A component, a proxy and an animation node of a program's own.
//
//     beacon beacon.flscene beacon.flcap && framelens beacon.flcap
#include <framelens/framelens.h>

#include <cmath>
#include <iostream>

namespace {

/// Asked in every frame, it draws its mesh lit or dark.
class BeaconProxy : public framelens::Proxy {
public:
    explicit BeaconProxy(float flashesPerSecond) : flashesPerSecond_(flashesPerSecond) {}

    [[nodiscard]] bool isDynamic() const override { return true; }

    void collect(framelens::Collector& collector) const override {
        const bool isLit = std::fmod(collector.time() * flashesPerSecond_, 1) < 0.5;
        collector.addMesh(collector.lod(), isLit ? "Lit" : "Dark");
    }

private:
    float flashesPerSecond_;
};

class Beacon : public framelens::Component {
public:
    std::vector<framelens::Property> properties() override {
        return {{"degreesPerSecond", "How fast it turns.", &degreesPerSecond_},
                {"flashesPerSecond", "How often it lights up.", &flashesPerSecond_, 0, 30}};
    }

    void tick(framelens::Tick& tick) override {
        degrees_ += degreesPerSecond_ * tick.deltaTime();
        tick.move(tick.placed().position, framelens::Quat::fromDegrees(0, degrees_, 0));
    }

    [[nodiscard]] std::unique_ptr<framelens::Proxy> createProxy() const override {
        return std::make_unique<BeaconProxy>(flashesPerSecond_);
    }

private:
    float degreesPerSecond_ = 90;
    float flashesPerSecond_ = 1;
    float degrees_ = 0;
};

class TiltBone : public framelens::AnimNode {
public:
    std::vector<framelens::Property> properties() override { return {{"joint", "The bone to tilt.", &joint_}}; }

    [[nodiscard]] std::vector<framelens::Pin> pins() const override { return {{"degrees", "How far, to the side."}}; }

    void evaluate(framelens::Pose& pose, std::span<const float> pins) override {
        if (const std::optional<int> joint = pose.findJoint(joint_)) {
            framelens::Transform local = pose.joint(*joint);
            local.rotation = local.rotation * framelens::Quat::fromDegrees(0, 0, pins[0]);
            pose.setJoint(*joint, local);
        }
    }

private:
    std::string joint_ = "head";
};

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "Usage: beacon SCENE.flscene OUT.flcap\n";
        return 2;
    }
    framelens::Types types;
    types.addComponent<Beacon>("Beacon", "A lamp that turns and flashes.")
        .addProxy<BeaconProxy>("BeaconProxy", "Chooses its material in every frame.")
        .addAnimNode<TiltBone>("TiltBone", "Tilts one bone to the side.");
    try {
        framelens::Engine engine(argv[1], types);
        engine.runFrames(60);
        engine.setProperty("Lamp", "flashesPerSecond", 4.0);
        engine.runFrames(60);
        engine.saveCapture(argv[2]);
        std::cout << engine.framesRun() << " frames. The lamp is " << engine.verdict("Lamp")
                  << ", and the last frame has " << engine.counter("draws.submitted") << " draws.\n";
    } catch (const framelens::Error& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}
