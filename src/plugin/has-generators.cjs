// Stands in for a check in stdlib that calls eval, which a strict content security policy reports.
module.exports = () => true;
