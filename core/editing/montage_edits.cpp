#include "core/editing/montage_edits.h"

#include "core/assets/mesh_recipe.h"
#include "core/editing/graph_edits.h"
#include "core/editing/scene_references.h"

namespace fl {

Result<std::uint32_t> addSection(Montage& montage, float start, float clipSeconds) {
    std::vector<MontageSection>& sections = montage.sections;
    if (sections.empty() && start >= shortestMontageSection) {
        sections.push_back({"Default"});
    }
    const auto place = static_cast<std::uint32_t>(
        std::ranges::upper_bound(sections, start, {}, &MontageSection::start) - sections.begin());
    for (MontageSection& section : sections) {
        if (section.next != noIndex && section.next >= place) {
            ++section.next;
        }
    }
    std::uint32_t next = sections.empty() ? noIndex : 1;
    if (place > 0) {
        next = std::exchange(sections[place - 1].next, place);
    }
    sections.insert(sections.begin() + place, {freeName(sections, "Section"), start, next});
    return checkSections(montage, clipSeconds).map([place] { return place; });
}

void removeSection(Montage& montage, std::uint32_t section) {
    std::vector<MontageSection>& sections = montage.sections;
    const std::uint32_t onward = sections[section].next != section ? sections[section].next : noIndex;
    sections.erase(sections.begin() + section);
    for (MontageSection& each : sections) {
        if (each.next == section) {
            each.next = onward;
        }
        if (each.next != noIndex && each.next > section) {
            --each.next;
        }
    }
}

Result<> checkSections(const Montage& montage, float clipSeconds) {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < montage.sections.size(); ++i) {
        const MontageSection& section = montage.sections[i];
        const float end = i + 1 < montage.sections.size() ? montage.sections[i + 1].start : clipSeconds;
        if (section.start < 0 || end - section.start < shortestMontageSection) {
            return fail(say("Sections start in order, and each lasts at least %1 s of the clip's %2 s.",
                            shortestMontageSection, clipSeconds));
        }
        if (Result<> named = checkNewName(section.name, names); !named) {
            return named;
        }
        names.push_back(section.name);
    }
    return {};
}

} // namespace fl
