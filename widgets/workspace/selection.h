// The objects that the user has selected.
#pragma once

#include "core/base/ids.h"
#include "widgets/workspace/parts.h"

#include <QObject>

#include <vector>

namespace fl {

class Selection : public QObject {
    Q_OBJECT

public:
    explicit Selection(const Parts<Playhead, Document>& parts);

    /// Of several, the last that was chosen. Views that show one object show this one.
    [[nodiscard]] std::optional<ObjectId> object() const;
    [[nodiscard]] const std::vector<ObjectId>& objects() const { return objects_; }
    /// Its index in the state, or noIndex.
    [[nodiscard]] std::uint32_t component() const;
    /// Of an instanced primitive, if one of its instances was chosen. Otherwise noIndex.
    [[nodiscard]] std::uint32_t instance() const;

    void select(std::optional<ObjectId> object, std::uint32_t instance = noIndex);
    void selectAll(std::vector<ObjectId> objects, std::uint32_t instance = noIndex);
    /// Adds it to the selection, or takes it out.
    void toggle(ObjectId object);
    /// Does nothing for one that does not exist at the cursor.
    void selectComponent(std::uint32_t component);

    /// For a new run, of which the views have yet to hear. announce() has to follow.
    void reset(std::vector<ObjectId> objects);
    void announce() { Q_EMIT changed(); }

Q_SIGNALS:
    void changed();

private:
    void dropDeleted();

    Parts<Playhead, Document> parts_;
    std::vector<ObjectId> objects_;
    std::uint32_t instance_ = noIndex;
};

} // namespace fl
