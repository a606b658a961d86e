// A guided tour, as data. The tours are the files of resources/tours; docs/development.md has their format.
#pragma once

#include <QVariant>

#include <cmath>
#include <vector>

namespace fl {

/// Something that is true of the engine or of a view.
struct TourCheck {
    QString fact;
    QString of;
    QVariantList among; ///< If it is empty, the fact is a number between the next two.
    double atLeast = -HUGE_VAL;
    double atMost = HUGE_VAL;

    [[nodiscard]] bool admits(const QVariant& value) const;
};

/// Something that the user can do.
struct TourAct {
    QString act;
    QString on;
    QString name;
    QVariant value;
    bool repeats = false; ///< Until the step's checks hold.
};

/// Its texts are in English, for say().
struct TourStep {
    QString source; ///< If there is one, it is opened, and run for `frames`.
    std::uint32_t frames = 0;
    QString layout;
    QStringList panels; ///< To bring to the front.
    QString cvar;       ///< For the CVars panel to search for.
    QString pointsAt;   ///< The object name of a widget or of a toolbar's action.
    std::string text;
    std::string request;
    std::vector<TourCheck> checks; ///< The request is met once all hold.
    std::vector<TourAct> acts;     ///< They meet it.
    std::string result;
};

struct Tour {
    QString id;
    std::string title;
    std::string summary;
    std::vector<TourStep> steps;
};

/// In the order in which they are best taken.
[[nodiscard]] const std::vector<Tour>& allTours();

} // namespace fl
