import ComponentTypes from "@theme-original/NavbarItem/ComponentTypes";
import { SandboxButton } from "../../components/sandbox/SandboxButton";

export default { ...ComponentTypes, "custom-sandbox": SandboxButton };
