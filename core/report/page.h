// An HTML page, built from the top down. All text passes through text(), so names stay text.
#pragma once

#include "core/report/report.h"

namespace fl {

class Page {
public:
    Page(const Message& title, const ReportOptions& options);

    /// Also safe inside an attribute.
    [[nodiscard]] std::string text(const Message& message) const;

    void addMarkup(std::string_view markup) { html_ += markup; }
    /// An element that holds only the text.
    void add(std::string_view tag, const Message& message, std::string_view className = {});
    void addList(std::span<const Message> items);
    void addFigure(std::string_view svg, const Message& caption);

    /// Each heading after the first `textColumns` is over numbers.
    void beginTable(std::initializer_list<Message> headings, std::size_t textColumns = 1);
    void addRow(std::initializer_list<Message> cells, std::string_view className = {});
    void endTable() { html_ += "</table>\n"; }

    [[nodiscard]] std::string finish(bool hasEngineTimes = true);

private:
    void addCells(std::string_view tag, std::initializer_list<Message> cells);

    const ReportOptions& options_;
    std::string html_;
    std::size_t textColumns_ = 1;
};

} // namespace fl
