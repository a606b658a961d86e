// The demos in an order for learning, each with the layout that shows it and a picture. They are in resources/welcome.
#pragma once

#include <QString>

#include <vector>

namespace fl {

struct DemoGuide {
    QString source;
    QString description; ///< Translated.
    QString layout;
    QString picture; ///< A resource's path.
};

[[nodiscard]] std::vector<DemoGuide> demoGuides();
/// Empty if the source is no demo.
[[nodiscard]] QString layoutOfDemo(const QString& source);

} // namespace fl
