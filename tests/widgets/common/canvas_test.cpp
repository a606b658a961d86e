#include "widgets/common/canvas.h"

#include <gtest/gtest.h>

namespace fl::test {
namespace {

class NoteCanvas : public Canvas {
public:
    NoteCanvas() : Canvas(nullptr, "Note") {}

    /// From the first row of pixels with ink to the last, in lines of text.
    double linesOfInkAt(double linesHigh) {
        const int line = fontMetrics().height();
        resize(10 * line, static_cast<int>(linesHigh * line));
        const QImage picture = grab().toImage();
        QRect ink;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x) {
                if (picture.pixel(x, y) != picture.pixel(0, 0)) {
                    ink |= QRect(x, y, 1, 1);
                }
            }
        }
        return static_cast<double>(ink.height()) / line;
    }

protected:
    void paint(QPainter& painter) override {
        paintNote(painter, "A note that is too long for one line of this canvas.");
    }
};

TEST(Canvas, ANoteWrapsWhereThereIsRoomAndIsOneLineWhereThereIsNot) {
    NoteCanvas canvas;
    EXPECT_GT(canvas.linesOfInkAt(10), 1.5);
    EXPECT_GT(canvas.linesOfInkAt(1.8), 0.3);
    EXPECT_LE(canvas.linesOfInkAt(1.8), 1);
}

} // namespace
} // namespace fl::test
