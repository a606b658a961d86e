// Console variables. A CVars is a plain value: the game side owns one, and the render side is sent a copy.
#pragma once

#include "core/base/result.h"

#include <array>
#include <span>

namespace fl {

enum class CVar : std::uint8_t {
    AllowAsyncRenderThreadUpdates,
    AllowAsyncUpdatesDuringGameThreadUpdates,
    AllowAsyncComponentTicks,
    MaxFps,
    OneFrameThreadLag,
    RhiThread,
    ParallelAnimEvaluation,
    ParallelAnimUpdate,
    ForceParallelAnimUpdate,
    ParallelAnimInterpolation,
    UroEnable,
    UroForceRate,
    UroForceInterpolation,
    UroDisableInterpolation,
    UroDraw,
    DetailMode,
    ViewDistanceScale,
    SphereTestFirst,
    AllowOcclusionQueries,
    HzbOcclusion,
    NumBufferedOcclusionQueries,
    VisualizeOccludedPrimitives,
    ForceLod,
    LodDistanceScale,
    LazyStaticMeshUpdate,
    UseCachedCommands,
    DynamicInstancing,
    Nanite,
    NaniteMaxPixels,
    NaniteHardwarePixels,
    InvalidateOnMove,
    InvalidateOnLodSwitch,
    SphereOnly,
    TimeDilation,
};

enum class CVarType : std::uint8_t { Bool, Int, Float };

/// Weakest first.
enum class CVarSource : std::uint8_t {
    Constructor,
    Scalability,
    ProjectSetting,
    SystemSettingsIni,
    DeviceProfile,
    ConsoleVariablesIni,
    Commandline,
    Code,
    Console,
};

struct CVarInfo {
    CVar id;
    std::string_view name;
    CVarType type;
    double defaultValue;
    double min;
    double max;
    const char* help;

    /// FrameLens's own: Unreal has no such variable.
    [[nodiscard]] bool isOurs() const { return name.starts_with("fl."); }
};

/// In the order of the enum.
[[nodiscard]] std::span<const CVarInfo> allCVars();
[[nodiscard]] const CVarInfo& infoOf(CVar cvar);
[[nodiscard]] std::string_view nameOf(CVarSource source);

/// A write whose value is known to be of the variable's type and in its range.
struct CVarWrite {
    CVar cvar{};
    double value = 0;
    CVarSource source = CVarSource::Console;

    bool operator==(const CVarWrite&) const = default;
};

/// The name may be in any letter case.
[[nodiscard]] Result<CVar> findCVar(std::string_view name);
/// A switch also takes true and false.
[[nodiscard]] Result<CVarWrite> parseCVarWrite(std::string_view name, std::string_view value, CVarSource source);
/// Reads NAME=VALUE.
[[nodiscard]] Result<CVarWrite> parseCVarAssignment(std::string_view assignment, CVarSource source);

class CVars {
public:
    CVars();

    [[nodiscard]] double value(CVar cvar) const { return values_[cvar]; }
    [[nodiscard]] bool isOn(CVar cvar) const { return value(cvar) != 0; }
    [[nodiscard]] bool isDefault(CVar cvar) const { return value(cvar) == infoOf(cvar).defaultValue; }
    [[nodiscard]] CVarSource setBy(CVar cvar) const { return sources_[cvar]; }

    /// False, with nothing changed, if a stronger source holds the variable.
    bool set(const CVarWrite& write);
    /// Any source may then set it again.
    void reset(CVar cvar);

    bool operator==(const CVars&) const = default;

private:
    EnumArray<CVar, double> values_{};
    EnumArray<CVar, CVarSource> sources_{};
};

} // namespace fl
