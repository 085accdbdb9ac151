export const NotificationSwitch = () => null;
