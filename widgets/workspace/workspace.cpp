#include "widgets/workspace/workspace.h"

namespace fl {

Workspace::Workspace()
    : AllParts(playhead_, selection_, document_, transport_, session_, opening_, edits_, choices_, notices_,
               navigation_, jobs_, store_, breakpoints_, traceLoader_, sources_, playground_, inspected_, drawFocus_,
               animFocus_, gameCamera_) {
    QObject::connect(&jobs_, &Jobs::wrote, &notices_, &Notices::note);
    QObject::connect(&jobs_, &Jobs::writeFailed, &notices_, &Notices::fail);
    QObject::connect(&session_, &Session::sourceReplaced, &drawFocus_, &DrawFocus::forgetScene);
}

bool Workspace::isSettled() const {
    return playhead_.motion() == Playhead::Motion::Stopped && !opening_.isOpening() && !edits_.proposal() &&
           !store_.isBusy() && jobs_.running().empty() && !traceLoader_.isPending();
}

void Workspace::disconnect(const QObject* receiver) {
    for (const QObject* part : std::initializer_list<const QObject*>{
             &playhead_, &selection_, &document_, &transport_, &session_, &opening_, &edits_, &notices_, &navigation_,
             &jobs_, &store_, &breakpoints_, &traceLoader_, &sources_, &playground_, &inspected_, &drawFocus_,
             &animFocus_, &gameCamera_}) {
        part->disconnect(receiver);
    }
}

} // namespace fl
