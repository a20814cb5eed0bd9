// Stands in for every stylesheet and picture. Tests find things by role and label, and never by class.
export default {};
