#include "widgets/tours/demo_guide.h"

#include "core/base/text.h"
#include "core/io/scene/scene_file.h"
#include "widgets/common/words.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fl {

std::vector<DemoGuide> demoGuides() {
    static const std::vector<Demo> demos = listDemos();
    QFile file(QStringLiteral(":/welcome/demos.json"));
    const QJsonArray entries =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).array();
    std::vector<DemoGuide> guides;
    for (const auto& entry : entries) {
        const QString name = entry[u"demo"].toString();
        const Demo& demo = demos.at(indexOfName(demos, name.toStdString()));
        guides.push_back({QStringLiteral("demo:") + name, plainText(say(demo.description.c_str())),
                          entry[u"layout"].toString(), QStringLiteral(":/welcome/%1.png").arg(name)});
    }
    return guides;
}

QString layoutOfDemo(const QString& source) {
    const std::vector<DemoGuide> guides = demoGuides();
    const auto guide = std::ranges::find(guides, source, &DemoGuide::source);
    return guide != guides.end() ? guide->layout : QString();
}

} // namespace fl
