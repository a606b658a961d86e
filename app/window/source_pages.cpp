#include "app/window/source_pages.h"

namespace fl {

SourcePages::SourcePages(Sources& sources, QWidget* enginePage, MakePage makeTracePage) {
    addWidget(pages_[nullptr] = enginePage != nullptr ? enginePage : new QWidget);
    const auto add = [this, make = std::move(makeTracePage)](OpenTrace* trace) {
        addWidget(pages_[trace] = make(*trace));
    };
    const auto showCurrent = [this, &sources] { setCurrentWidget(pages_.at(sources.currentTrace())); };
    for (const std::unique_ptr<OpenTrace>& trace : sources.traces()) {
        add(trace.get());
    }
    showCurrent();
    connect(&sources, &Sources::added, this, add);
    connect(&sources, &Sources::closing, this,
            [this](const OpenTrace* trace) { delete pages_.extract(trace).mapped(); });
    connect(&sources, &Sources::changed, this, showCurrent);
}

} // namespace fl
